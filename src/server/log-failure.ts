import type { Deps } from './deps'
import { isGatewayError } from './gateways/razorpay'

/** Logs what kind of error it was and where, but not its message: that can quote a patient's data. */
export function logFailure({ payload }: Pick<Deps, 'payload'>, what: string, error: unknown) {
  if (isGatewayError(error)) {
    payload.logger.warn(`${what}: ${error.message}`)
    return
  }
  const { name, stack = '' } = error instanceof Error ? error : new Error()
  const code = error instanceof Error && 'code' in error ? error.code : undefined
  const frames = stack.split('\n').filter((line) => line.startsWith('    at '))
  payload.logger.error({ name, code, frames }, what)
}

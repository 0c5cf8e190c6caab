import { format } from 'node:util'
import type { Config, Payload } from 'payload'
import { isGatewayError } from './gateways/razorpay'

/** What kind of error it was and where, but not its message: that can quote a patient's data. */
function describeError(error: unknown) {
  if (isGatewayError(error)) return { name: error.name, message: error.message }
  const thrown = error instanceof Error ? error : new Error()
  return {
    name: thrown.name,
    code: 'code' in thrown ? thrown.code : undefined,
    frames: (thrown.stack ?? '')
      .replace(thrown.message, '')
      .split('\n')
      .filter((line) => line.startsWith('    at ')),
  }
}

/** One line of JSON an event, on standard output. */
export const jsonLogger: Config['logger'] = {
  options: {
    name: 'tadbeer',
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    hooks: {
      // Given an error and no words, pino would use the error's message.
      logMethod(args, log) {
        const [first, words] = args
        const isError =
          first instanceof Error || (first instanceof Object && 'err' in first && !('msg' in first))
        log.apply(this, isError && !words ? [first, 'Failed'] : args)
      },
    },
  },
}

export function logFailure({ payload }: { payload: Payload }, what: string, err: unknown) {
  payload.logger[isGatewayError(err) ? 'warn' : 'error']({ err }, what)
}

/** Next prints a failed request's error, message and all, to the console. */
export function logConsoleErrors(payload: Payload) {
  console.error = (...parts: unknown[]) => {
    const error = parts.find((part) => part instanceof Error)
    if (error) logFailure({ payload }, 'A request failed', error)
    else payload.logger.error(format(...parts))
  }
}

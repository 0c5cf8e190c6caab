import { stopAllLaunched } from './run'

export type OnStop = (stop: () => Promise<unknown>) => void

/** A refused connection to a name with several addresses has a code and no message. */
export const messageOf = (error: unknown) =>
  error instanceof Error
    ? error.message || String('code' in error ? error.code : error)
    : String(error)

/** Runs a command's `main`. However it ends (done, failed, Ctrl-C or SIGTERM), all that it started is stopped. */
export async function runCommand(main: (onStop: OnStop) => Promise<void>) {
  const stops: (() => Promise<unknown>)[] = []
  let ending: Promise<never> | undefined

  async function stopEverything(code: number): Promise<never> {
    await stopAllLaunched()
    for (const stop of stops.toReversed()) await stop().catch(console.error)
    process.exit(code)
  }
  const end = (code: number) => (ending ??= stopEverything(code))

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void end(process.exitCode ? 1 : 0))
  try {
    await main((stop) => stops.push(stop))
    await end(0)
  } catch (error) {
    if (!ending) console.error(`\n${messageOf(error)}`)
    await end(1)
  }
}

import { stopAllLaunched } from './run'

/** Runs a command's `main`. However it ends (done, failed, Ctrl-C or SIGTERM), all that it started is stopped. */
export async function runCommand(
  main: (onStop: (stop: () => Promise<unknown>) => void) => Promise<void>,
) {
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
    if (!ending) console.error(`\n${error instanceof Error ? error.message : String(error)}`)
    await end(1)
  }
}

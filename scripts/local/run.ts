import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { text } from 'node:stream/consumers'

export const step = (what: string) => console.log(`› ${what}`)

/** npm runs a script in the project's folder, wherever the command was typed. */
export const typedPath = (typed: string) => path.resolve(process.env.INIT_CWD ?? '', typed)

/** The server waits 10 seconds at most for its sweep, and then for open requests. */
const GRACE_MS = 25_000

const running = new Set<ChildProcess>()

/** Waits for a line on a pipe from this process. End of file means that this process was killed. */
const WATCHDOG = 'read -r _ || { kill "$0" && sleep 2 && kill -9 "$0"; }'

/** Starts a program that ends if this process is killed, when no handler of ours can run. */
export function spawnWatched(command: string, args: string[], options: SpawnOptions) {
  const child = spawn(command, args, options)
  if (child.pid) {
    const watchdog = spawn('sh', ['-c', WATCHDOG, String(child.pid)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    })
    watchdog.stdin.on('error', () => undefined)
    child.once('exit', () => watchdog.stdin.end('\n'))
  }
  return child
}

export const hasExited = (child: ChildProcess) =>
  child.exitCode !== null || child.signalCode !== null

export function launch(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawnWatched(command, args, { stdio: ['ignore', 'inherit', 'inherit'], ...options })
  running.add(child)
  child.once('exit', () => running.delete(child))
  return child
}

/** With `quiet`, what the program wrote is shown only if it fails. */
export async function run(
  command: string,
  args: string[],
  { quiet, ...options }: SpawnOptions & { quiet?: boolean } = {},
) {
  const child = launch(command, args, {
    ...options,
    ...(quiet && { stdio: ['ignore', 'ignore', 'pipe'] }),
  })
  const [output] = await Promise.all([child.stderr ? text(child.stderr) : '', once(child, 'exit')])
  if (child.exitCode !== 0) throw new Error(`${output}This failed: ${[command, ...args].join(' ')}`)
}

export async function stop(child: ChildProcess) {
  if (!child.pid || hasExited(child)) return
  child.kill('SIGTERM')
  const impatience = setTimeout(() => child.kill('SIGKILL'), GRACE_MS)
  await once(child, 'exit')
  clearTimeout(impatience)
}

export const stopAllLaunched = () => Promise.all([...running].map(stop))

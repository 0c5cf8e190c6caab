import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'

export const step = (what: string) => console.log(`› ${what}`)

const running = new Set<ChildProcess>()

export function launch(command: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'], ...options })
  running.add(child)
  child.once('exit', () => running.delete(child))
  return child
}

export async function run(command: string, args: string[], options?: SpawnOptions) {
  const child = launch(command, args, options)
  await once(child, 'exit')
  if (child.exitCode !== 0) throw new Error(`This failed: ${[command, ...args].join(' ')}`)
}

export async function stop(child: ChildProcess) {
  if (!running.has(child)) return
  child.kill('SIGTERM')
  const impatience = setTimeout(() => child.kill('SIGKILL'), 8000)
  await once(child, 'exit')
  clearTimeout(impatience)
}

export const stopAllLaunched = () => Promise.all([...running].map(stop))

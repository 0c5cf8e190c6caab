import { execFile } from 'node:child_process'

/** Runs npm or npx as a person would, with only these settings. */
export function shell(command, args, settings = {}, cwd = process.cwd()) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env
  const env = { PATH, HOME, XDG_CACHE_HOME, ...settings }
  return new Promise((done) =>
    execFile(command, args, { env, cwd }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  )
}

export const npmRun = (script, settings, ...args) =>
  shell('npm', ['run', '--silent', script, '--', ...args], settings)

/** A value for NODE_OPTIONS that runs this code before the program's own. */
export const preload = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`

import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Environment } from '@/server/settings'
import { hasExited, launch, run, step } from './run'

const NEXT = 'node_modules/next/dist/bin/next'
const STAMP = '.next/built-from'
const QUIET = { NEXT_TELEMETRY_DISABLED: '1' }
/** Node 24's own limit lets a busy server grow past 700 MB. The Dockerfile sets the same. */
const YOUNG_HEAP = '--max-semi-space-size=16'

function hashSources() {
  const inFolders = ['src', 'collections', 'migrations'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name)),
  )
  const hash = createHash('sha256')
  for (const file of [
    ...inFolders.sort(),
    'next.config.ts',
    'payload.config.ts',
    'postcss.config.json',
    'package-lock.json',
  ]) {
    hash.update(file).update(readFileSync(file))
  }
  return hash.digest('hex')
}

/** In the background it takes only the processor's spare time, and prints only a failure. */
export async function buildIfChanged({ inBackground = false } = {}) {
  const sources = hashSources()
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return
  step('Building the site (a minute or two)')
  await run('nice', ['-n', inBackground ? '10' : '0', process.execPath, NEXT, 'build'], {
    quiet: inBackground,
    env: { ...process.env, ...QUIET, NODE_ENV: 'production' },
  })
  writeFileSync(STAMP, sources)
}

interface ServerOptions {
  env: Environment
  port: number
  host?: string
  dev?: boolean
  /** Takes the server's output in place of the terminal. */
  onOutput?: (text: string) => void
}

/** Starts the site, and resolves once it can take a booking. */
export async function startNextServer({
  env,
  port,
  host = '127.0.0.1',
  dev = false,
  onOutput,
}: ServerOptions) {
  const server = launch(
    process.execPath,
    [NEXT, dev ? 'dev' : 'start', '--port', String(port), '--hostname', host],
    {
      env: {
        ...env,
        ...QUIET,
        NODE_ENV: dev ? 'development' : 'production',
        NODE_OPTIONS: `${YOUNG_HEAP} ${env.NODE_OPTIONS ?? ''}`,
      },
      ...(onOutput && { stdio: ['ignore', 'pipe', 'pipe'] }),
    },
  )
  for (const stream of [server.stdout, server.stderr])
    stream?.on('data', (chunk) => onOutput?.(String(chunk)))

  const health = `http://${host === '0.0.0.0' ? '127.0.0.1' : host}:${port}/api/health`
  while (!hasExited(server)) {
    if ((await fetch(health).catch(() => null))?.ok) return server
    await sleep(200)
  }
  throw new Error('The server stopped as it started.')
}

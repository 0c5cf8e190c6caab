import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { release } from 'node:os'
import path from 'node:path'
import which from 'which'

/** The series that can be fetched. `engine` is the version of WiredTiger that each one ships. */
export const KNOWN_SERIES = [
  { series: '7.0', engine: '11.2', download: '7.0.34' },
  { series: '8.0', engine: '11.3', download: '8.0.17' },
]

export function mongodOnPath() {
  const program = which.sync('mongod', { nothrow: true })
  if (!program) return null
  const version = execFileSync(program, ['--version'], { encoding: 'utf8' })
  return { program, series: /version v(\d+\.\d+)/.exec(version)?.[1] }
}

const linuxKernel = () => (process.platform === 'linux' ? release() : '')

/** MongoDB 8 refuses to start, or crashes, on Linux 6.19 to 7.0.13 (SERVER-121912). */
function breaksMongoDb8(kernel: string) {
  const [version = ''] = kernel.split('-')
  const isFrom = (first: string) => version.localeCompare(first, 'en', { numeric: true }) >= 0
  return isFrom('6.19') && !isFrom('7.0.14')
}

export function seriesForNewData(kernel = linuxKernel()) {
  const asked = process.env.MONGO_VERSION?.trim()
  if (!asked) return breaksMongoDb8(kernel) ? '7.0' : (mongodOnPath()?.series ?? '8.0')
  if (!KNOWN_SERIES.some(({ series }) => series === asked))
    throw new Error('MONGO_VERSION must be 7.0 or 8.0.')
  return asked
}

/** WiredTiger notes its version in a new database. Only a mongod on PATH can have left an unknown one. */
function storedSeries(dbPath: string) {
  const file = path.join(dbPath, 'WiredTiger')
  if (!existsSync(file)) return null
  const written = /WiredTiger (\d+\.\d+)/.exec(readFileSync(file, 'utf8'))?.[1]
  const known = KNOWN_SERIES.find(({ engine }) => engine === written)
  if (known) return known.series
  const onPath = mongodOnPath()?.series
  if (onPath && !KNOWN_SERIES.some(({ series }) => series === onPath)) return onPath
  throw new Error(
    `The data in ${dbPath} is neither MongoDB 7.0’s nor 8.0’s. Put the mongod that wrote it on PATH.`,
  )
}

/** Data stays on the series that wrote it, since 7.0 cannot open what 8.0 wrote. */
export function chooseSeries(dbPath: string, kernel = linuxKernel()) {
  const series = storedSeries(dbPath) ?? seriesForNewData(kernel)
  const warning =
    series === '8.0' && breaksMongoDb8(kernel)
      ? `MongoDB 8.0 refuses to start, or crashes, on Linux 6.19 to 7.0.13, and this is ${kernel}. 7.0 cannot open 8.0’s data. To keep the data in ${dbPath}, boot a kernel outside that range. To begin again on 7.0, choose a new DATA_DIR and leave MONGO_VERSION blank.`
      : null
  return { series, warning }
}

import { existsSync, readFileSync } from 'node:fs'
import { release } from 'node:os'
import path from 'node:path'
import * as z from 'zod/mini'

const series = z.enum(['7.0', '8.0'])
export type Series = z.infer<typeof series>

export const seriesFile = (dbPath: string) => path.join(dbPath, 'series')

const linuxKernel = () => (process.platform === 'linux' ? release() : '')

/** MongoDB 8 refuses to start, or crashes, on Linux 6.19 to 7.0.13 (SERVER-121912). */
function breaksMongoDb8(kernel: string) {
  const [version = ''] = kernel.split('-')
  const isFrom = (first: string) => version.localeCompare(first, 'en', { numeric: true }) >= 0
  return isFrom('6.19') && !isFrom('7.0.14')
}

export function seriesForNewData(kernel = linuxKernel(), asked = process.env.MONGO_VERSION) {
  if (!asked) return breaksMongoDb8(kernel) ? '7.0' : '8.0'
  const { data } = series.safeParse(asked)
  if (!data) throw new Error('MONGO_VERSION must be 7.0 or 8.0.')
  return data
}

/** Data stays on the series that wrote it, since 7.0 cannot open what 8.0 wrote. */
export function chooseSeries(dbPath: string, kernel = linuxKernel()) {
  // Only data of 7.0 has this file.
  const stored = existsSync(seriesFile(dbPath))
    ? series.parse(readFileSync(seriesFile(dbPath), 'utf8').trim())
    : existsSync(path.join(dbPath, 'WiredTiger')) && '8.0'
  const chosen: Series = stored || seriesForNewData(kernel)
  const warning =
    chosen === '8.0' && breaksMongoDb8(kernel)
      ? `MongoDB 8.0 refuses to start, or crashes, on Linux 6.19 to 7.0.13, and this is ${kernel}. 7.0 cannot open 8.0’s data. To keep the data in ${dbPath}, boot a kernel outside that range. To begin again on 7.0, choose a new DATA_DIR and leave MONGO_VERSION blank.`
      : null
  return { series: chosen, warning }
}

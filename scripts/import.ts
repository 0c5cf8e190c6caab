// `npm run import -- <file or folder> [--apply]`: see docs/importing.md.
// It runs with --conditions=production, for the reason given in samples/add-missing-samples.ts.
import { parseArgs } from 'node:util'
import { importOptions, sizeProblem, STOPPED, type Progress } from '@/domain/import/report'
import { findFiles, printReport } from './data/import-files'
import { runCommand } from './local/lifetime'
import { typedPath } from './local/run'
import { siteSettings } from './local/site-settings'

const USAGE = `Usage: npm run import -- <file or folder> [--apply]
  --dates day-first|month-first   how to read a date such as 03/04/1985
  --column "Heading=field"        correct the match of a register's column
  --refused <folder>              where to put the refused rows`

function readArguments() {
  const { values, positionals } = parseArgs({
    options: {
      apply: { type: 'boolean' },
      dates: { type: 'string' },
      column: { type: 'string', multiple: true },
      refused: { type: 'string' },
    },
    allowPositionals: true,
  })
  const pairs = (values.column ?? []).map((pair) => pair.split(/=(?=[^=]*$)/))
  const columns: unknown = Object.fromEntries(
    pairs.map(([heading = '', field]) => [heading, field]),
  )
  const { data: options, error } = importOptions.safeParse({ ...values, columns })
  if (error) throw new Error(`${error.issues[0]?.message ?? ''}\n${USAGE}`)
  const [source] = positionals
  if (!source || positionals.length > 1) throw new Error(USAGE)
  return { options, source: typedPath(source), refusedFolder: values.refused }
}

function showProgress({ done, total }: Progress) {
  if (process.stderr.isTTY) process.stderr.write(`${done} of ${total} rows\r`)
}

// An interrupted import is no success.
process.exitCode = 1

await runCommand(async (onStop) => {
  const { options, source, refusedFolder } = readArguments()
  const { files, folder } = await findFiles(source)
  const tooLarge = sizeProblem(files)
  if (tooLarge) throw new Error(tooLarge)

  Object.assign(process.env, (await siteSettings(onStop)).env)
  const { getPayload } = await import('payload')
  const payload = await getPayload({ config: (await import('@payload-config')).default })
  onStop(() => payload.destroy())
  const deps = (await import('@/server/deps')).depsFor(payload)
  // A site that has never started has no services yet.
  const { prepareDatabase } = await import('@/server/startup/prepare-database')
  await prepareDatabase(deps, (await import('@migrations')).migrations)

  const { runImport } = await import('@/server/import/run-import')
  let isPartWay = false
  process.on('exit', () => isPartWay && console.error(STOPPED))
  const tables = await runImport(deps, 'system', files, options, {
    onProgress(progress) {
      isPartWay = !!options.apply
      showProgress(progress)
    },
  })
  isPartWay = false
  if (process.stderr.isTTY) process.stderr.clearLine(0)
  for (const table of tables)
    await printReport(table, !!options.apply, refusedFolder ? typedPath(refusedFolder) : folder)
  if (!options.apply) console.log('Nothing was imported. Add --apply to import.')
  const unread = tables.filter(({ problem }) => problem).map(({ name }) => name)
  if (unread.length > 0) throw new Error(`This cannot be imported: ${unread.join('; ')}`)
})

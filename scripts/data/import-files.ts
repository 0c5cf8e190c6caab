import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import {
  describeCounts,
  describeRemark,
  TABLE_LABELS,
  type TableReport,
} from '@/domain/import/report'
import { messageOf } from '@scripts/local/lifetime'

const IMPORTABLE = /\.(csv|tsv|json|xlsx?|ods)$/i
const REFUSED = /-refused(-\d+)?\.csv$/
/** Excel's lock files, and the system's own. */
const HIDDEN = /^(\.|~\$)/

/** The file itself, or those directly in the folder. A file of refused rows is imported only by name. */
export async function findFiles(source: string) {
  if (!existsSync(source)) throw new Error(`There is no ${source}.`)
  const isFolder = (await stat(source)).isDirectory()
  const folder = isFolder ? source : path.dirname(source)
  const listed = isFolder ? (await readdir(source)).filter((name) => !HIDDEN.test(name)).sort() : []
  const names = isFolder
    ? listed.filter((name) => IMPORTABLE.test(name) && !REFUSED.test(name))
    : [path.basename(source)]
  const passedOver = listed.filter((name) => !names.includes(name))
  if (passedOver.length > 0) console.log(`Not read: ${passedOver.join(', ')}\n`)
  if (names.length === 0) throw new Error(`${source} has no CSV, JSON or Excel file.`)

  const files = await Promise.all(
    names.map(async (name) => {
      const file = path.join(folder, name)
      return { name, size: (await stat(file)).size, read: () => readFile(file) }
    }),
  )
  return { files, folder }
}

/** It never replaces a file that differs: someone may have mended that one. */
async function saveRefused(folder: string, { name, csv }: { name: string; csv: string }) {
  await mkdir(folder, { recursive: true })
  for (let number = 1; ; number++) {
    const file = path.join(folder, number === 1 ? name : name.replace(/\.csv$/, `-${number}.csv`))
    if (!existsSync(file)) await writeFile(file, csv, { mode: 0o600, flag: 'wx' })
    if ((await readFile(file, 'utf8')) === csv) return file
  }
}

export async function printReport(table: TableReport, applied: boolean, refusedFolder: string) {
  const { name, kind, problem, columns, ambiguousDate, notes, reasons, refusedFile } = table
  const say = (line: string) => console.log(`  ${line}`)
  console.log(`${name}: ${kind ? TABLE_LABELS[kind] : 'Not imported'}`)
  for (const { heading, field } of columns) say(`${heading} → ${field}`)
  if (columns.length > 0) say('Correct a match with --column "Heading=field".')
  if (problem ?? kind) say(problem ?? describeCounts(table, applied))
  for (const note of notes) say(describeRemark(note))
  for (const reason of reasons) say(`Refused. ${describeRemark(reason)}`)
  if (ambiguousDate)
    say(
      `Is ${ambiguousDate} day first or month first? Answer with --dates day-first or --dates month-first.`,
    )
  if (refusedFile)
    say(
      await saveRefused(refusedFolder, refusedFile).then(
        (file) => `Mend the refused rows in ${file}, import that file, and then delete it.`,
        (error: unknown) =>
          `The refused rows were not saved (${messageOf(error)}). Name a folder with --refused.`,
      ),
    )
  console.log()
}

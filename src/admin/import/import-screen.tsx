'use client'

import { useEffect, useRef, useState } from 'react'
import {
  DATE_ORDERS,
  sizeProblem,
  type ImportOptions,
  type Progress,
  type TableReport,
} from '@/domain/import/report'
import { counted } from '@/domain/counted'
import { sum } from '@/domain/money/paise'
import { sendImport } from './send-import'
import { TableCard } from './table-card'

const ORDER_LABELS = { 'day-first': 'Day first', 'month-first': 'Month first' }

export function ImportScreen() {
  const [files, setFiles] = useState<File[]>([])
  const [options, setOptions] = useState<ImportOptions>({})
  const [report, setReport] = useState<{ tables: TableReport[]; applied: boolean }>()
  const [asked, setAsked] = useState<string>()
  const [working, setWorking] = useState<{ applying: boolean; progress?: Progress }>()
  const [problem, setProblem] = useState<string | null>(null)
  const request = useRef<AbortController>(null)
  useEffect(() => () => request.current?.abort(), [])

  async function send(chosen: File[], wanted: ImportOptions, applying = false) {
    request.current?.abort()
    const { signal } = (request.current = new AbortController())
    setOptions(wanted)
    setProblem(null)
    setWorking({ applying })
    try {
      const tooLarge = sizeProblem(chosen)
      if (tooLarge) throw new Error(tooLarge)
      const show = (progress: Progress) => setWorking({ applying, progress })
      const found = await sendImport(chosen, { ...wanted, apply: applying }, show, signal)
      setReport({ tables: found, applied: applying })
      if (!wanted.dates) setAsked(found.flatMap(({ ambiguousDate }) => ambiguousDate ?? [])[0])
    } catch (error) {
      if (signal.aborted) return
      setProblem(error instanceof Error ? error.message : '')
      // The last preview is of other choices.
      if (!applying) setReport(undefined)
    }
    setWorking(undefined)
  }

  function choose(input: HTMLInputElement) {
    const chosen = [...(input.files ?? [])]
    // So that the same file can be chosen again once it is mended.
    input.value = ''
    if (chosen.length === 0) return
    setFiles(chosen)
    setReport(undefined)
    void send(chosen, {})
  }

  const previewed = report && !report.applied
  const tables = report?.tables ?? []
  const toImport = sum(tables.map(({ counts }) => counts.added + counts.joined))
  const refused = sum(tables.map(({ counts }) => counts.refused))
  // A repeat enters the fees that Razorpay could not confirm before.
  const mayRepeat = tables.some(({ kind, counts }) => kind === 'appointments' && counts.known > 0)
  return (
    <section className="desk-section import">
      <h2>Import</h2>
      <p className="quiet">
        Bring in a register of patients, from Excel or CSV, or the earlier site’s exports. You see a
        preview first. An import sends no message and adds nothing twice, but it cannot be undone.
      </p>
      <fieldset disabled={working?.applying}>
        <label className="import-files">
          <input
            type="file"
            multiple
            accept=".csv,.tsv,.txt,.json,.xlsx,.xls"
            onChange={({ target }) => choose(target)}
          />
          {files.length > 0 ? 'Choose other files' : 'Choose files'}
          <span className="quiet">CSV, JSON or Excel, up to 100,000 rows</span>
        </label>
        {previewed && asked && (
          <div className="desk-note import-question" role="group" aria-label="Order of dates">
            <p>
              In a date such as <strong>{asked}</strong>, which comes first?
            </p>
            <div className="actions">
              {DATE_ORDERS.map((dates) => (
                <button
                  key={dates}
                  type="button"
                  aria-pressed={options.dates === dates}
                  onClick={() => void send(files, { ...options, dates })}
                >
                  {ORDER_LABELS[dates]}
                </button>
              ))}
            </div>
          </div>
        )}
        {report?.tables.map((table, index) => (
          <TableCard
            key={`${table.name} ${index}`}
            {...{ table, applied: report.applied, chosen: options.columns ?? {} }}
            onMatch={(heading, field) =>
              void send(files, { ...options, columns: { ...options.columns, [heading]: field } })
            }
          />
        ))}
      </fieldset>
      <footer className="import-footer">
        <div role="status">
          {working && (
            <label>
              {working.applying ? 'Importing. Keep this page open.' : 'Checking the files…'}
              <progress value={working.progress?.done} max={working.progress?.total} />
            </label>
          )}
          {problem !== null && <p className="mistake">{problem}</p>}
          {!working && report?.applied && (
            <p>
              <strong>The import has finished.</strong>
              {refused > 0 &&
                ` ${counted(refused, 'refused row')} can be downloaded, mended and imported.`}
            </p>
          )}
          {!working && previewed && (!asked || options.dates) && (
            <p>
              {toImport > 0
                ? 'This is a preview: nothing is imported yet.'
                : 'There is nothing new to import.'}
            </p>
          )}
          {!working && previewed && asked && !options.dates && (
            <p>Answer the question about dates first.</p>
          )}
        </div>
        {previewed && !working && (!asked || options.dates) && (toImport > 0 || mayRepeat) && (
          <div className="actions">
            <button type="button" className="main" onClick={() => void send(files, options, true)}>
              {toImport > 0 ? `Import ${counted(toImport, 'row')}` : 'Check the fees again'}
            </button>
          </div>
        )}
      </footer>
    </section>
  )
}

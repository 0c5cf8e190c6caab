import { stringify } from 'csv-stringify/sync'
import { OWNER } from './third-parties'
import { restClient } from './clients'

/** As Postgres writes a table: booleans as t and f, and a null as nothing. */
export const asCsv = (rows) =>
  stringify(rows, {
    header: true,
    columns: [...new Set(rows.flatMap(Object.keys))],
    cast: { boolean: (value) => (value ? 't' : 'f') },
  })

export function filesForm(files, options) {
  const form = new FormData()
  for (const [name, content] of Object.entries(files))
    form.append('file', new Blob([content]), name)
  form.append('options', JSON.stringify(options))
  return form
}

/** The owner's calls to the admin's route. `files` has each file's content under its name. */
export async function importerAt(url) {
  const { token } = (await restClient(url).post('users/login', OWNER)).body
  const post = (files, options, signal?) =>
    fetch(`${url}/api/import`, {
      ...{ method: 'POST', body: filesForm(files, options), signal },
      headers: { Authorization: `JWT ${token}` },
    })
  async function events(files, options = {}) {
    const text = await (await post(files, options)).text()
    return text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  }
  async function preview(files, options = {}) {
    const last = (await events(files, options)).at(-1)
    if (!last.tables) throw new Error(last.failure ?? last.errors[0].message)
    return last.tables
  }
  return {
    post,
    events,
    preview,
    apply: (files, options = {}) => preview(files, { ...options, apply: true }),
  }
}

/** The outcomes that any row had. */
export const outcomes = ({ counts }) =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count))

import { MINUTE, SECOND } from '@/domain/clinic-time'
import { SaveError, UNREACHABLE, type Values } from './draft-api'

const AFTER_A_PAUSE = 1.5 * SECOND
const AT_THE_LATEST = 4 * SECOND
const RETRY_AFTER = 3 * SECOND
/** Autosaves overwrite one version; this often a lasting one is made. */
const VERSION_EVERY = 10 * MINUTE
const CONFLICT = 409

interface SaveState {
  /** The form holds something that the server has not confirmed. */
  unsaved: boolean
  problem: { kind: 'retrying' | 'refused' | 'conflict'; message: string } | null
  /** The newest version is a draft. */
  hasDraft: boolean
  /** The document that readers are served from, once it is known. */
  stored: Values | null
}

type Send = (query: Record<string, string>, data: Values) => Promise<Values>
/** Returns those of the server's values that it copied into the form. */
type OnSaved = (doc: Values, sent: Values, versionAdded: boolean) => Values

const isTemporary = (status: number) =>
  [UNREACHABLE, 401, 403, 408, 429].includes(status) || status >= 500
const same = (a: Values, b: Values) => JSON.stringify(a) === JSON.stringify(b)
// `randomUUID` is missing on a site served over plain http.
const newRevision = () => crypto.getRandomValues(new Uint32Array(3)).join('-')

/** Saves one open document: one request at a time, each checked against the revision last seen. */
export class DraftSaver {
  state: SaveState = { unsaved: false, problem: null, hasDraft: false, stored: null }
  revision = ''
  private nextRevision = newRevision()
  private current: Values = {}
  /** Null while a request is out, or after one failed: the server may then hold anything. */
  private confirmed: Values | null = {}
  private queue: Promise<unknown> = Promise.resolve()
  private timer?: ReturnType<typeof setTimeout>
  private deadline?: number
  private lastVersionAt = 0
  private listeners = new Set<() => void>()
  private lastWasAutosave = false
  private notify?: OnSaved

  constructor(private request: Send) {}

  onSaved(listener: OnSaved) {
    this.notify = listener
    return () => (this.notify = undefined)
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  update(changes: Partial<SaveState> = {}) {
    const unsaved = !this.confirmed || !same(this.current, this.confirmed)
    this.state = { ...this.state, ...changes, unsaved }
    for (const listener of this.listeners) listener()
  }

  /** The form was filled from the server. */
  start(values: Values, revision: string, hasDraft: boolean) {
    this.current = this.confirmed = values
    this.revision = revision
    this.update({ problem: null, hasDraft })
  }

  /** The form's values, after each change. */
  track(values: Values) {
    if (same(values, this.current)) return
    this.current = values
    this.update()
    this.deadline ??= Date.now() + AT_THE_LATEST
    this.saveIn(Math.min(AFTER_A_PAUSE, this.deadline - Date.now()))
  }

  /** Saves what is unsaved, and resolves to whether that worked. */
  flush = (asVersion = false) =>
    this.inTurn(async () => {
      if (this.state.problem?.kind === 'conflict') return false
      if (!this.state.unsaved) return true
      clearTimeout(this.timer)
      this.deadline = undefined
      const newVersion = asVersion || Date.now() - this.lastVersionAt > VERSION_EVERY
      try {
        await this.saveForm('draft', newVersion)
        return true
      } catch (error) {
        if (!(error instanceof SaveError)) throw error
        if (error.status === CONFLICT) return false
        const kind = isTemporary(error.status) ? 'retrying' : 'refused'
        this.update({ problem: { kind, message: error.message } })
        if (kind === 'retrying') this.saveIn(RETRY_AFTER)
        return false
      }
    })

  /** The draft is saved first, so that a refusal loses nothing. */
  async publish() {
    await this.flush()
    return this.inTurn(() => this.saveForm('published', true))
  }

  async unpublish() {
    await this.flush()
    return this.inTurn(async () => {
      const before = this.current
      const doc = await this.send({}, { _status: 'draft' })
      const copied = this.notify?.(doc, before, false)
      this.current = { ...this.current, ...copied }
      this.confirmed &&= { ...this.confirmed, ...copied }
      this.update({ stored: doc, hasDraft: true })
    })
  }

  /** Writes `published` over the draft. The caller then refills the form. */
  async revertTo(published: Values) {
    await this.flush()
    return this.inTurn(async () => {
      const doc = await this.send({}, published)
      this.update({ stored: doc })
      return doc
    })
  }

  /** Ends a conflict by saving on top of the other editor's revision, which stays as a version. */
  overwrite(theirRevision: string) {
    this.revision = theirRevision
    this.confirmed = null
    this.lastVersionAt = 0
    this.update({ problem: null })
    return this.flush()
  }

  private saveIn(delay: number) {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.deadline = undefined
      void this.flush()
    }, delay)
  }

  private inTurn<Result>(work: () => Promise<Result>) {
    const result = this.queue.then(work)
    this.queue = result.catch(() => null)
    return result
  }

  private async saveForm(_status: 'draft' | 'published', newVersion: boolean) {
    const [sent, isDraft] = [this.current, _status === 'draft']
    if (isDraft) this.confirmed = null
    const query = { ...(isDraft && { draft: 'true' }), ...(!newVersion && { autosave: 'true' }) }
    const doc = await this.send(query, { ...sent, _status })
    if (newVersion) this.lastVersionAt = Date.now()
    const copied = this.notify?.(doc, sent, newVersion || !this.lastWasAutosave)
    this.lastWasAutosave = !newVersion
    this.current = { ...this.current, ...copied }
    this.confirmed = { ...sent, ...copied }
    this.update({ problem: null, hasDraft: isDraft, ...(!isDraft && { stored: doc }) })
    return doc
  }

  private async send(query: Record<string, string>, data: Values) {
    const { revision, nextRevision } = this
    try {
      const doc = await this.request({ ...query, revision, nextRevision }, data)
      this.revision = nextRevision
      this.nextRevision = newRevision()
      return doc
    } catch (error) {
      if (error instanceof SaveError && error.status === CONFLICT)
        this.update({ problem: { kind: 'conflict', message: error.message } })
      throw error
    }
  }
}

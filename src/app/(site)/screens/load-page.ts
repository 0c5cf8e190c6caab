import { cache } from 'react'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps, loadServices } from '@/app/load'
import type { PageKey } from '@/domain/pages/pages'
import { readPage } from '@/server/pages/read-page'

/** Each of the owner's pages is a screen that its own route and the preview share. */
export interface ScreenProps {
  /** Only the preview sets this, after it has checked who is asking. */
  draft?: boolean
}

const loadOnce = cache(async <Key extends PageKey>(key: Key, draft: boolean) => {
  const [deps, clinic, services] = await Promise.all([loadDeps(), loadClinic(), loadServices()])
  return { clinic, page: await readPage(deps, key, { clinic, services, draft }) }
})

/** One lookup for a page and its metadata. */
export const loadPage = <Key extends PageKey>(key: Key, draft = false) => loadOnce(key, draft)

export const metadataOf = async (key: PageKey) => pageMetadata((await loadPage(key)).page)

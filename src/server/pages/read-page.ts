import { keywordsOf } from '@/domain/catalogue/copy'
import { fillCopy } from '@/domain/catalogue/placeholders'
import { isOfferedOnline, type Service } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import { PAGES, type PageKey, type PageView } from '@/domain/pages/pages'
import type { Deps } from '@/server/deps'

export interface PageContext {
  clinic: ClinicView
  services: Service[]
  /** The newest draft in place of the published text. The caller checks who is asking. */
  draft?: boolean
}

export async function readPage<Key extends PageKey>(
  { payload }: Deps,
  key: Key,
  { clinic, services, draft = false }: PageContext,
): Promise<PageView<Key>> {
  const { docs } = await payload.find({
    collection: 'pages',
    where: { key: { equals: key } },
    draft,
    depth: 0,
    pagination: false,
  })
  const page = docs[0] && fillCopy(docs[0], clinic)
  const copy = page?.[key]
  if (!copy) throw new Error(`The text of the ${key} page is missing from the database`)
  const keywords = keywordsOf(page.keywords)
  return {
    ...PAGES[key],
    title: page.seoTitle || undefined,
    description: page.seoDescription,
    keywords: keywords.length > 0 ? keywords : undefined,
    copy,
    catalogue: services,
    services: [page.service, ...(page.services ?? [])]
      .flatMap((id) => services.find((service) => service.id === id) ?? [])
      .filter(isOfferedOnline),
  }
}

import { ObjectId } from 'mongodb'
import { figuresIn, type StatedFigure } from '@/domain/catalogue/stated-figures'
import type { Database } from '@/server/db/database'

interface StoredPage {
  key: string
  name: string
  service?: ObjectId | null
  services?: ObjectId[] | null
}

const bookedBy = (page?: StoredPage) => page?.service ?? page?.services?.[0]

/** The published pages' lengths and prices. Text is about its card's service, or else its page's. */
export async function readStatedFigures({ mongo }: Database): Promise<StatedFigure[]> {
  const pages = await mongo.collection<StoredPage>('pages').find().sort({ position: 1 }).toArray()

  function serviceOf(card: object) {
    if ('service' in card && card.service instanceof ObjectId) return card.service
    return 'page' in card ? bookedBy(pages.find(({ key }) => key === card.page)) : undefined
  }
  function walk(value: unknown, about?: ObjectId): { serviceId: string; figure: string }[] {
    if (typeof value === 'string')
      return about ? figuresIn(value).map((figure) => ({ serviceId: String(about), figure })) : []
    if (!value || typeof value !== 'object' || value instanceof ObjectId) return []
    return Object.values(value).flatMap((inner) => walk(inner, serviceOf(value) ?? about))
  }
  return pages.flatMap((page) =>
    walk(page, bookedBy(page)).map((found) => ({
      ...found,
      pageId: page._id.toHexString(),
      pageName: page.name,
    })),
  )
}

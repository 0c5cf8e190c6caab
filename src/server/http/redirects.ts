// The proxy asks of every page whether it has moved, so the list is kept in memory.
import { SITE_PAGES } from '@/content/site-pages'
import { SECOND } from '@/domain/clinic-time'
import { follow, plainPath } from '@/domain/redirects'
import { hasServicePage } from '@/server/catalogue/read-catalogue'
import type { Database } from '@/server/db/database'
import type { Deps } from '@/server/deps'

declare global {
  // The proxy is a bundle of its own, without Payload or its connection.
  var redirectOf: ((pathname: string) => Promise<string | null>) | undefined
}

/** How long another instance takes to learn of a change. */
const RELOAD_EVERY = 10 * SECOND

const OWN_ROUTES =
  /^\/(api|admin|_next|account|bill|booking|booking-success|brand|health-form|illustrations|p|preview|share|blog\/(page|category|search|preview|feed\.xml)|robots\.txt|sitemap\.xml|favicon\.ico)(\/|$)/

/** Whether the site itself answers at this path. */
export async function isOwnPage({ db, now }: Deps, path: string) {
  if (Object.hasOwn(SITE_PAGES, path) || OWN_ROUTES.test(path)) return true
  const [, section, slug] = /^\/(blog|service)\/([^/]+)$/.exec(path) ?? []
  if (!slug) return false
  if (section === 'service') return hasServicePage(db, slug)
  const live = { _status: 'published', publishedDate: { $lte: now() }, publishedSlugs: slug }
  const options = { projection: { _id: 1 }, timeoutMS: 2 * SECOND }
  return !!(await db.mongo.collection('posts').findOne(live, options))
}

export async function readTargets(db: Database) {
  const redirects = await db.redirects.find().toArray()
  return new Map(redirects.map(({ from, to }) => [from, to]))
}

export async function loadRedirects(deps: Deps) {
  const targets = await readTargets(deps.db)
  globalThis.redirectOf = async (pathname) => {
    const path = plainPath(pathname) ?? ''
    const target = targets.get(path)
    if (!target || !follow(targets, path)) return null
    // A post or service that has since taken the address wins.
    return (await isOwnPage(deps, path).catch(() => true)) ? null : target
  }
}

export async function keepRedirectsLoaded(deps: Deps) {
  await loadRedirects(deps)
  // In an outage the last list stands, and one read waits.
  const reload = () =>
    setTimeout(
      () =>
        void loadRedirects(deps)
          .catch(() => null)
          .then(reload),
      RELOAD_EVERY,
    ).unref()
  reload()
}

// `notFound()` leaves its screen out of a page's HTML, so the proxy looks a service's address up
// first, and sends an unknown one where no route is.
declare global {
  // The proxy is a bundle of its own, without Payload or its connection.
  var hasServicePage: ((slug: string) => Promise<boolean>) | undefined
}

export function lookUpServicePagesWith(hasPage: (slug: string) => Promise<boolean>) {
  globalThis.hasServicePage = hasPage
}

/** If the lookup fails the route decides, so a cached page still shows in an outage. */
export async function isUnknownService(pathname: string) {
  const slug = /^\/service\/([^/]+)$/.exec(pathname)?.[1]
  if (!slug || !globalThis.hasServicePage) return false
  return !(await globalThis.hasServicePage(decodeURIComponent(slug)).catch(() => true))
}

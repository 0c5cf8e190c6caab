/** The hidden first segment that every public page is served from; see next.config.ts. */
export const SITE_LOCALE = 'en'

/** The address that the visitor sees. While a page renders on the server, Next reports the rewritten path. */
export function publicPath(pathname: string) {
  return pathname.replace(new RegExp(`^/${SITE_LOCALE}(/|$)`), '/')
}

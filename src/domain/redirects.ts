// A redirect leads from a path that the site does not have to a path on this site, and nowhere else.

const BASE = 'https://site.invalid'

function parse(typed: string) {
  const text = typed.trim()
  const hasHost = /^(https?:\/\/|www\.|[\w.-]+\.[a-z]{2,}\/)/i.test(text)
  const address = hasHost ? text.replace(/^(?!https?:)/i, 'https://') : text.replace(/^(?!\/)/, '/')
  const url = text && URL.canParse(address, BASE) ? new URL(address, BASE) : null
  return url && !url.pathname.startsWith('//') ? url : null
}

/** The form in which paths are stored and compared: decoded, with no slash at the end. */
export function plainPath(pathname: string) {
  try {
    return decodeURI(pathname).replace(/(?<=.)\/+$/, '')
  } catch {
    return undefined
  }
}

/** The path of an old address, which may be pasted whole, under any host. */
export function oldAddress(typed: string) {
  const url = parse(typed)
  return url && !url.search ? plainPath(url.pathname) : undefined
}

/** A path, with any query or anchor. A whole address must be this site's. */
export function newAddress(typed: string, siteUrl: string) {
  const url = /^[a-z]+:(?!\/\/)/i.test(typed.trim()) ? null : parse(typed)
  const path =
    url && [BASE, new URL(siteUrl).origin].includes(url.origin) && plainPath(url.pathname)
  return path && !path.includes('\\') ? path + url.search + url.hash : undefined
}

/** Where a chain of redirects ends: the path itself if it has none, and null if it goes round. */
export function follow(targets: Map<string, string>, path: string) {
  const seen = new Set<string>()
  for (let address = path; ;) {
    const at = address.replace(/[?#].*/, '')
    const next = targets.get(at)
    if (next === undefined) return address
    if (seen.has(at)) return null
    seen.add(at)
    address = next
  }
}

// Addresses as writers paste them. Each function gives null for what must not be used.

function parse(typed: string | null | undefined) {
  // The link dialog opens with https:// already typed, and writers paste after it.
  const text = typed?.trim().replace(/^https:\/\/(?=https?:|mailto:|tel:)/, '') ?? ''
  const withScheme = /^(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?:[/?#]|$)/u.test(text)
    ? `https://${text}`
    : text
  try {
    return new URL(withScheme)
  } catch {
    return null
  }
}

export function webAddress(typed: string | null | undefined) {
  const url = parse(typed)
  return url && /^https?:$/.test(url.protocol) ? url.href : null
}

/** A link in a post: to this site by its path or an anchor, or by http, https, mailto or tel. */
export function linkAddress(typed: string | null | undefined) {
  // The link dialog opens with https:// already typed. A path or an e-mail address may follow it,
  // and a first word with no dot in it is a page of this site, not a host.
  const text = (typed?.trim() ?? '')
    .replace(/^https:\/\/(?=[/#])/, '')
    .replace(/^https:\/\/(?!localhost\b)([a-z][\w-]*)(?:\/$|(?=[/?#]|$))/i, '/$1')
    .replace(/^(?:https:\/\/)?([\w.+-]+@[\w-]+(?:\.[\w-]+)+)$/, 'mailto:$1')
  if (/^(#|\/(?![/\\]))\S*$/.test(text)) return text
  const url = parse(text)
  return url && /^(https?|mailto|tel):$/.test(url.protocol) ? url.href : null
}

/** A picture's address. The share links of Google Drive and Dropbox lead to a page, so they are made direct. */
export function imageAddress(typed: string | null | undefined) {
  const url = parse(typed)
  if (url?.protocol === 'data:')
    return /^data:image\/(png|jpeg|gif|webp|avif);base64,/.test(url.href) ? url.href : null
  if (!url || !webAddress(url.href)) return null

  if (url.hostname === 'drive.google.com') {
    const id = /\/d\/([\w-]+)/.exec(url.pathname)?.[1] ?? url.searchParams.get('id')
    return id ? `https://drive.google.com/thumbnail?id=${encodeURIComponent(id)}&sz=w1600` : null
  }
  if (/^(www\.)?dropbox\.com$/.test(url.hostname)) {
    url.searchParams.delete('dl')
    url.searchParams.set('raw', '1')
  }
  return url.href
}

import { cleanLine } from '@/domain/typed-text'
import type { Reader } from './reading'

const LINK = /https?:\/\/\S+|^www\.\S+$|^[\w-]+(\.[\w-]+)*\.[a-z]{2,}\/\S*$/i

/** The link in pasted text. A phone's Share button puts a sentence before it. */
function linkIn(typed: string) {
  const link = LINK.exec(cleanLine(typed))?.[0].replace(/^https?:\/\//i, '')
  return link && URL.canParse(`https://${link}`) ? new URL(`https://${link}`) : null
}

/** The name of an account, unless it is only the name of a site. */
const handleIn = (typed: string) =>
  /^@? ?(?!(?:instagram|facebook|fb)\.com$)([\w.-]{1,75})$/i.exec(cleanLine(typed))?.[1]

export const readInstagram: Reader = (typed) => {
  const link = linkIn(typed)
  if (link && !/^((www|m)\.)?(instagram\.com|instagr\.am)$/.test(link.hostname))
    return { problem: 'This link is not Instagram’s. Enter your handle, such as @yourclinic' }
  const handle = link ? link.pathname.split('/')[1] : handleIn(typed)
  if (link && /^(p|reels?|stories|tv|explore|share)$/.test(handle ?? ''))
    return { problem: 'This link is to a post. Enter your handle, such as @yourclinic' }
  return handle && /^[\w.]{1,30}$/.test(handle)
    ? `https://www.instagram.com/${handle}`
    : { problem: 'Enter your handle, such as @yourclinic, or the link to your profile' }
}

export const readFacebook: Reader = (typed) => {
  const link = linkIn(typed)
  const handle = !link && handleIn(typed)
  if (handle) return `https://www.facebook.com/${handle}`
  if (
    !link ||
    link.pathname === '/' ||
    !/(^|\.)(facebook\.com|fb\.com|fb\.me)$/.test(link.hostname)
  )
    return { problem: 'Paste the link to your page, such as facebook.com/yourclinic' }
  // A page with no name of its own is known by its id. The rest of the query only tracks.
  const id = link.searchParams.get('id')
  return `${link.origin}${link.pathname}${id ? `?id=${encodeURIComponent(id)}` : ''}`
}

const GOOGLE = /^((\w+\.)?google\.(com|co\.in)|(maps\.app\.)?goo\.gl|g\.page|g\.co|share\.google)$/

const isGooglePlace = ({ hostname, pathname, search }: URL) =>
  GOOGLE.test(hostname) && (pathname !== '/' || search !== '')

export const readReviewsLink: Reader = (typed) => {
  const link = linkIn(typed)
  return link && isGooglePlace(link)
    ? link.href
    : { problem: 'Find the clinic on Google Maps, press Share, and paste that link' }
}

/** A Google Maps link, or words to search for. */
export const readMapPlace: Reader = (typed) => {
  if (/<iframe|\/maps\/embed/i.test(typed))
    return { problem: 'This is the code under “Embed a map”. Paste the link under “Send a link”' }
  const link = linkIn(typed)
  if (!link) return cleanLine(typed)
  return isGooglePlace(link)
    ? link.href
    : { problem: 'This link is not from Google Maps. Find the clinic there, and press Share' }
}

/** The pin of a long Maps link, or what it searched for. A short link names neither. */
function placeIn({ pathname, searchParams }: URL) {
  const pin = /!3d(-?[\d.]+)!4d(-?[\d.]+)/.exec(pathname) ?? /@(-?[\d.]+),(-?[\d.]+)/.exec(pathname)
  return pin?.slice(1).join(',') ?? searchParams.get('q') ?? searchParams.get('query')
}

/** Where Directions leads, and the map to embed. `place` is what `readMapPlace` gave. */
export function mapLinks(place: string | null, address: string) {
  const link = linkIn(place ?? '')
  const query = encodeURIComponent((link ? placeIn(link) : place) || address)
  return {
    directionsUrl: link?.href ?? `https://www.google.com/maps/search/?api=1&query=${query}`,
    mapEmbedUrl: `https://www.google.com/maps?output=embed&q=${query}`,
  }
}

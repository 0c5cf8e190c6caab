import { youtubeId } from './youtube'

const VIMEO =
  /^(?:https?:\/\/)?(?:\w+\.)?vimeo\.com\/(?:video\/)?(\d+)(?:\/([\da-f]{6,}))?(?:[/?#]|$)/

/** From `t=90`, `t=1m30s` or `start=90`. */
function startSeconds(link: string) {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /[?&#](?:t|start)=(?:(\d+)h)?(?:(\d+)m)?(\d+)?/.exec(link) ?? []
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)
}

/** A YouTube link cut down to its id, and its start time if it has one. */
export function youtubeIdWithStart(typed: string) {
  const [id, start] = [youtubeId(typed), startSeconds(typed)]
  return id && start ? `${id}?t=${start}` : id
}

/** The player for a YouTube or Vimeo link, built from its id, key and start time; null for anything else. */
export function videoPlayer(typed: string | null | undefined) {
  const link = typed?.trim() ?? ''
  const start = startSeconds(link)
  const youtube = youtubeId(link)
  if (youtube)
    return {
      host: 'YouTube',
      src: `https://www.youtube-nocookie.com/embed/${youtube}?autoplay=1&rel=0${start ? `&start=${start}` : ''}`,
      href: `https://www.youtube.com/watch?v=${youtube}${start ? `&t=${start}` : ''}`,
    }

  const [, vimeo, keyInPath] = VIMEO.exec(link) ?? []
  if (!vimeo) return null
  // An unlisted video plays only with its key.
  const key = keyInPath ?? /[?&]h=(\w+)/.exec(link)?.[1]
  const from = start ? `#t=${start}s` : ''
  return {
    host: 'Vimeo',
    src: `https://player.vimeo.com/video/${vimeo}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}${from}`,
    href: `https://vimeo.com/${vimeo}${key ? `/${key}` : ''}${from}`,
  }
}

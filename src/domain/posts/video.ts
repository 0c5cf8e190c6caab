import { youtubeId } from './youtube'

/** The player for a YouTube or Vimeo link, built from its id alone; null for anything else. */
export function videoPlayer(typed: string | null | undefined) {
  const youtube = youtubeId(typed ?? '')
  if (youtube)
    return {
      host: 'YouTube',
      src: `https://www.youtube-nocookie.com/embed/${youtube}?autoplay=1&rel=0`,
      href: `https://www.youtube.com/watch?v=${youtube}`,
    }
  const vimeo = /^(?:https?:\/\/)?(?:\w+\.)?vimeo\.com\/(?:video\/)?(\d+)(?:[/?#]|$)/.exec(
    typed?.trim() ?? '',
  )?.[1]
  return vimeo
    ? {
        host: 'Vimeo',
        src: `https://player.vimeo.com/video/${vimeo}?autoplay=1&dnt=1`,
        href: `https://vimeo.com/${vimeo}`,
      }
    : null
}

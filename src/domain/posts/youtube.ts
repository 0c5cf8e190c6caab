/** The id in anything that YouTube's Share button or address bar gives, or the bare id itself. */
export function youtubeId(typed: string): string | undefined {
  const pattern =
    /^(?:(?:https?:\/\/)?(?:\w+\.)?(?:youtu\.be\/|youtube(?:-nocookie)?\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/|live\/)))?([\w-]{11})(?:[?&#/].*)?$/
  return pattern.exec(typed.trim())?.[1]
}

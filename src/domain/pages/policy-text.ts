import { linesOf } from '@/domain/catalogue/copy'
import { BULLET } from '@/domain/catalogue/placeholders'

/** A policy's paragraphs and lists. Lines that start with a dash and stand together are one list. */
export function blocksOf(text: string | null) {
  const blocks: (string | string[])[] = []
  for (const line of (text ?? '').split('\n')) {
    const [words] = linesOf(line)
    const last = blocks.at(-1)
    if (!words) continue
    if (!BULLET.test(line)) blocks.push(words)
    else if (Array.isArray(last)) last.push(words)
    else blocks.push([words])
  }
  return blocks
}

import { Refusal, type RefusalCode } from '@/domain/errors'

/** A function that makes the refusal. Programs can go by `reason`, whatever the words. */
export function define<Facts extends unknown[] = []>(
  reason: string,
  code: RefusalCode,
  words: string | ((...facts: Facts) => string),
  field?: string,
) {
  return (...facts: Facts) =>
    new Refusal(code, typeof words === 'string' ? words : words(...facts), {
      reason,
      ...(field && { field }),
    })
}

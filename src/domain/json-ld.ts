/** Reads JSON-LD as it is pasted, with or without its script tag, or says what is wrong with it. */
export function parseJsonLd(typed: string): { data: object } | { problem: string } {
  let data: unknown
  try {
    data = JSON.parse(typed.trim().replace(/^<script[^>]*>([^]*)<\/script>$/i, '$1'))
  } catch (error) {
    return { problem: `This is not valid JSON: ${error instanceof Error ? error.message : ''}` }
  }
  const items: unknown[] = Array.isArray(data) ? data : [data]
  const described = (item: unknown) =>
    typeof item === 'object' &&
    item !== null &&
    '@context' in item &&
    ('@type' in item || '@graph' in item)
  return typeof data === 'object' && data !== null && items.every(described)
    ? { data }
    : { problem: 'JSON-LD needs an "@context" and an "@type".' }
}

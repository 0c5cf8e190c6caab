const PAGE_BUTTONS = 5

/** The page numbers to offer, centred on the current one as far as the ends allow. */
export function pageWindow(page: number, totalPages: number) {
  const length = Math.min(PAGE_BUTTONS, totalPages)
  const centred = page - Math.floor(PAGE_BUTTONS / 2)
  const first = Math.max(1, Math.min(centred, totalPages - length + 1))
  return Array.from({ length }, (_, index) => first + index)
}

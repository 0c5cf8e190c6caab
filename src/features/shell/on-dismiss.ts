/**
 * Calls `close` when the visitor chooses a link in `panel`, presses or tabs outside it, or presses
 * Escape. Returns a function that removes the listeners.
 */
export function onDismiss(panel: HTMLElement, close: () => void) {
  const listening = new AbortController()
  const options = { signal: listening.signal }
  const closeIfLeft = (event: Event) => {
    // The event's path, not its target: a pressed icon may already have been replaced.
    const inside = event.composedPath().includes(panel)
    const chosen =
      event.type === 'click' && event.target instanceof Element && event.target.closest('a')
    if (!inside || chosen) close()
  }
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key !== 'Escape') return
    if (panel.contains(document.activeElement))
      panel.querySelector<HTMLElement>('summary, button')?.focus()
    close()
  }
  document.addEventListener('click', closeIfLeft, options)
  document.addEventListener('focusin', closeIfLeft, options)
  document.addEventListener('keydown', closeOnEscape, options)
  return () => listening.abort()
}

const MS_PER_PIXEL = 12.75
const REST_MS = 4000
const ARROW_PIXELS = 300

/**
 * Auto-scrolls a strip that holds the same row twice, and jumps back by one row to loop seamlessly.
 * The strip stays an ordinary scroller, so the browser handles touch, wheel and keys.
 */
export function drift(strip: HTMLElement) {
  const listening = new AbortController()
  let playing = false
  let held = false
  let restUntil = 0
  let position = 0
  let lastFrame = 0
  let frame = 0
  let arrow = { target: 0, until: 0 }

  const rowWidth = () => strip.scrollWidth / 2
  const withinRow = (left: number) => (left + rowWidth()) % rowWidth()
  const rest = () => {
    restUntil = performance.now() + REST_MS
  }

  function advance(now: number) {
    // A fraction of a pixel is kept here, because scrollLeft would round it away.
    if (held || now < restUntil || !lastFrame) position = strip.scrollLeft
    else {
      position = withinRow(position + (now - lastFrame) / MS_PER_PIXEL)
      strip.scrollLeft = position
    }
    lastFrame = now
    frame = requestAnimationFrame(advance)
  }

  let inSight = false
  function startOrStop() {
    cancelAnimationFrame(frame)
    lastFrame = 0
    if (playing && inSight) frame = requestAnimationFrame(advance)
  }
  const watcher = new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? false
    startOrStop()
  })
  watcher.observe(strip)

  const hold = () => {
    held = true
  }
  const release = () => {
    held = false
    rest()
  }
  const options = { signal: listening.signal, passive: true }
  const dragByMouse = (event: PointerEvent) => {
    if (event.pointerType === 'mouse' && strip.hasPointerCapture(event.pointerId))
      strip.scrollLeft = withinRow(strip.scrollLeft - event.movementX)
  }
  const grab = (event: PointerEvent) => {
    if (event.pointerType !== 'mouse' || event.button !== 0) return
    strip.setPointerCapture(event.pointerId)
    hold()
  }
  strip.addEventListener('pointerdown', grab, options)
  strip.addEventListener('pointermove', dragByMouse, options)
  strip.addEventListener('touchstart', hold, options)
  for (const type of ['pointerup', 'touchend', 'touchcancel'])
    strip.addEventListener(type, release, options)
  strip.addEventListener('keydown', rest, options)
  strip.addEventListener('wheel', ({ deltaX }) => deltaX && rest(), options)

  return {
    play(on: boolean) {
      playing = on
      startOrStop()
    },
    step(direction: 1 | -1, behavior: ScrollBehavior) {
      rest()
      // A second press during the smooth scroll counts from where the first one will end.
      const from = performance.now() < arrow.until ? arrow.target : strip.scrollLeft
      const wanted = from + direction * ARROW_PIXELS
      const shift = wanted < 0 ? rowWidth() : from >= rowWidth() ? -rowWidth() : 0
      strip.scrollLeft += shift
      arrow = { target: wanted + shift, until: performance.now() + 500 }
      strip.scrollTo({ left: arrow.target, behavior })
    },
    stop() {
      listening.abort()
      watcher.disconnect()
      cancelAnimationFrame(frame)
    },
  }
}

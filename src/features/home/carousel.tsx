'use client'

import { ArrowLeft, ArrowRight, Pause, Play } from 'lucide-react'
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react'
import { drift } from './drift'

const CONTROL =
  'grid size-12 place-items-center rounded-full border border-forest/45 text-forest hover:bg-paper'

const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)')
function onMotionChange(notify: () => void) {
  const query = reducedMotion()
  query.addEventListener('change', notify)
  return () => query.removeEventListener('change', notify)
}

interface CarouselProps {
  label: string
  /** Stands beside the controls. */
  footer: ReactNode
  /** One row, at least as wide as the strip. */
  children: ReactNode
}

export function Carousel({ label, footer, children }: CarouselProps) {
  const strip = useRef<HTMLDivElement>(null)
  const motor = useRef<ReturnType<typeof drift>>(null)
  const still = useSyncExternalStore(
    onMotionChange,
    () => reducedMotion().matches,
    () => false,
  )
  const [chosen, setChosen] = useState<boolean>()
  const playing = chosen ?? !still
  const Toggle = playing ? Pause : Play

  useEffect(() => {
    if (!strip.current) return
    const started = drift(strip.current)
    motor.current = started
    return () => started.stop()
  }, [])
  useEffect(() => motor.current?.play(playing), [playing])

  const step = (direction: 1 | -1) => motor.current?.step(direction, still ? 'instant' : 'smooth')

  return (
    <div role="region" aria-roledescription="carousel" aria-label={label}>
      <div
        ref={strip}
        tabIndex={0}
        role="group"
        aria-label="Cards"
        className="mx-auto flex max-w-[120rem] cursor-grab [scrollbar-width:none] overflow-x-auto py-1 -outline-offset-3 select-none active:cursor-grabbing noscript:[scrollbar-width:auto]"
      >
        <div>{children}</div>
        <div aria-hidden className="noscript:hidden">
          {children}
        </div>
      </div>
      <div className="page-width mt-8 flex items-center justify-between gap-4">
        {footer}
        <div className="flex gap-2 noscript:hidden">
          <button type="button" aria-label="Previous" onClick={() => step(-1)} className={CONTROL}>
            <ArrowLeft aria-hidden size={20} />
          </button>
          <button
            type="button"
            aria-label={playing ? 'Pause' : 'Play'}
            onClick={() => setChosen(!playing)}
            className={CONTROL}
          >
            <Toggle aria-hidden size={18} />
          </button>
          <button type="button" aria-label="Next" onClick={() => step(1)} className={CONTROL}>
            <ArrowRight aria-hidden size={20} />
          </button>
        </div>
      </div>
    </div>
  )
}

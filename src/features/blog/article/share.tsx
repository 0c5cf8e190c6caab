'use client'

import { Check, Link2, MessageCircle, Share2 } from 'lucide-react'
import { useState } from 'react'
import { button } from '@/ui/controls/button'
import { useInBrowser } from '@/ui/controls/use-in-browser'

const PILL = 'px-4! whitespace-nowrap sm:px-5!'

export function Share({ title, url }: { title: string; url: string }) {
  const inBrowser = useInBrowser()
  const hasSheet = inBrowser && 'share' in navigator
  const [outcome, setOutcome] = useState<'copied' | 'refused'>()

  async function copy() {
    try {
      await navigator.clipboard.writeText(url)
      setOutcome('copied')
    } catch {
      setOutcome('refused')
    }
  }
  async function openSheet() {
    try {
      await navigator.share({ title, url })
    } catch (error) {
      const closedByReader = error instanceof DOMException && error.name === 'AbortError'
      if (!closedByReader) await copy()
    }
  }

  return (
    <section aria-labelledby="share" className="print:hidden">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3">
        <h2 id="share" className="text-2xl">
          Share this article
        </h2>
        <div className="grid grid-cols-2 gap-2 text-sm max-sm:w-full sm:flex">
          {hasSheet && (
            <button
              type="button"
              onClick={() => void openSheet()}
              className={button('primary', `${PILL} col-span-2`)}
            >
              <Share2 aria-hidden size={18} />
              Share
            </button>
          )}
          <a
            href={`https://wa.me/?text=${encodeURIComponent(`${title}\n${url}`)}`}
            target="_blank"
            rel="noreferrer"
            className={button('outline', PILL)}
          >
            <MessageCircle aria-hidden size={18} />
            WhatsApp
          </a>
          <button
            type="button"
            disabled={!inBrowser}
            onClick={() => void copy()}
            className={button('outline', PILL)}
          >
            {outcome === 'copied' ? (
              <Check aria-hidden size={18} />
            ) : (
              <Link2 aria-hidden size={18} />
            )}
            Copy link
          </button>
        </div>
      </div>
      <p role="status" className="text-sm wrap-anywhere text-muted not-empty:mt-3">
        {outcome && (
          <>
            {outcome === 'copied' ? 'Link copied: ' : 'Your browser did not copy it. The link is '}
            <span className="text-forest select-all">{url}</span>
          </>
        )}
      </p>
    </section>
  )
}

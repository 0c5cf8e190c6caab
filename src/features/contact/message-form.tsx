'use client'

import { useState, type ReactNode } from 'react'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'
import { useInBrowser } from '@/ui/controls/use-in-browser'

const FAILED = 'Failed to send message. Please try again later.'

interface MessageFormProps {
  /** Other ways to reach the clinic, offered with a failure. */
  help: ReactNode
  /** The fields. */
  children: ReactNode
}

export function MessageForm({ help, children }: MessageFormProps) {
  const inBrowser = useInBrowser()
  const [state, setState] = useState<{ sending?: true; problem?: string; toast?: ReactNode }>({})

  async function send(form: HTMLFormElement) {
    if (state.sending) return
    setState({ sending: true })
    try {
      // The client, the schema and the toaster would put the page over its script budget.
      const { sendMessage, SentToast } = await import('./send-message')
      const problem = await sendMessage(new FormData(form))
      if (!problem) form.reset()
      setState(problem ? { problem } : { toast: <SentToast /> })
    } catch {
      setState({ problem: FAILED })
    }
  }

  return (
    <>
      <form
        // With the button disabled until scripts run, this keeps a message out of the address bar.
        method="post"
        aria-label="Send us a message"
        className="mt-6 grid gap-5"
        onSubmit={(event) => {
          event.preventDefault()
          void send(event.currentTarget)
        }}
      >
        <Notice className="hidden noscript:grid">
          This form needs JavaScript. Please switch it on, or call or e-mail us.
        </Notice>
        {children}
        {state.problem && (
          <Notice tone="trouble">
            <p role="alert">{state.problem}</p>
            {help}
          </Notice>
        )}
        <button
          disabled={!inBrowser || state.sending}
          className={button('primary', 'sm:min-w-44 sm:justify-self-start')}
        >
          {state.sending ? 'Sending...' : 'Send Message'}
        </button>
      </form>
      {state.toast}
    </>
  )
}

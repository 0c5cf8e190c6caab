import Link from 'next/link'
import { CHAT_MESSAGE } from '@/content/chat'
import type { ClinicView } from '@/domain/clinic'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { MessageForm } from './message-form'

const LABEL = 'grid gap-1.5 font-semibold *:font-normal'

export function WriteToUs({ phone }: Pick<ClinicView, 'phone'>) {
  return (
    <div className="rounded-2xl border border-line bg-paper p-5 sm:p-10">
      <h2 className="text-2xl sm:text-3xl">Send us a message</h2>
      <p className="mt-2 text-muted">
        Please fill in all four boxes, and keep medical details for your visit. Our{' '}
        <Link href="/privacy" className="link">
          Privacy Policy
        </Link>{' '}
        says how we keep messages.
      </p>
      <MessageForm help={<CallAndWhatsApp phone={phone} message={CHAT_MESSAGE} />}>
        <div className="grid gap-5 sm:grid-cols-2">
          <label className={LABEL}>
            Name
            <input name="name" autoComplete="name" required className="control" />
          </label>
          <label className={LABEL}>
            Email
            <input name="email" type="email" autoComplete="email" required className="control" />
          </label>
        </div>
        <label className={LABEL}>
          Subject
          <input name="subject" required className="control" />
        </label>
        <label className={LABEL}>
          Message
          <textarea name="message" rows={4} required className="control" />
        </label>
        {/* The honeypot. */}
        <input name="website" autoComplete="off" tabIndex={-1} aria-hidden className="hidden" />
      </MessageForm>
    </div>
  )
}

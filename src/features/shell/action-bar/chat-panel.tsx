import { CHAT_MESSAGE } from '@/content/chat'
import { whatsAppLink, type ClinicPhone } from '@/domain/clinic'
import { button } from '@/ui/controls/button'

export function ChatPanel({ name, phone }: { name: string; phone: ClinicPhone }) {
  return (
    <section
      aria-label="WhatsApp"
      className="absolute right-0 bottom-full mb-4 max-h-[calc(100dvh-9rem)] w-[min(20rem,100vw-2rem)] overflow-y-auto rounded-2xl border border-line bg-paper shadow-lift"
    >
      <div className="on-dark bg-forest px-5 py-4">
        <h2 className="text-xl">Write to {name}</h2>
        <p className="text-sm">{phone.whatsApp.display}</p>
      </div>
      <div className="p-5 text-sm">
        <p className="rounded-2xl rounded-br-sm bg-sage px-4 py-3">{CHAT_MESSAGE}</p>
        <p className="mt-3 text-muted">You can change these words before you send them.</p>
        <a
          href={whatsAppLink(phone.whatsApp.e164, CHAT_MESSAGE)}
          target="_blank"
          rel="noreferrer"
          className={button('primary', 'mt-4 w-full text-base')}
        >
          Open WhatsApp
        </a>
      </div>
    </section>
  )
}

import { Phone } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { BookLink } from '@/features/shell/book-link'
import { ChatPanel } from './chat-panel'
import { ChatWidget } from './chat-widget'

/**
 * On a phone: Call, Book and the chat button in a strip of their own, so that they cover nothing.
 * It is sticky only on pages where it shows Book. On a wide screen just the chat button floats.
 */
export function ActionBar({ clinic: { name, phone } }: { clinic: ClinicView }) {
  return (
    <aside aria-label="Book, call or chat" className="max-lg:has-[a]:h-16 print:hidden">
      <div className="relative inset-x-0 bottom-0 z-20 flex gap-2 bg-paper ring ring-line empty:hidden max-lg:px-4 max-lg:py-2 max-lg:has-data-book:fixed lg:ring-0">
        {phone && (
          <a
            href={`tel:${phone.e164}`}
            className={button('outline', 'grow gap-1.5! px-3! lg:hidden')}
          >
            <Phone aria-hidden size={17} />
            Call<span className="sr-only"> {phone.display}</span>
          </a>
        )}
        <BookLink className={button('primary', 'grow-3 px-3! lg:hidden')} />
        {phone && (
          <ChatWidget>
            <ChatPanel name={name} phone={phone} />
          </ChatWidget>
        )}
      </div>
    </aside>
  )
}

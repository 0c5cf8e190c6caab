import { ARRIVE_EARLY, CHANGE_RULE, WHAT_TO_WEAR } from '@/content/visit'

const IF_PAID = [
  'Our team will call you within 24 hours to reconfirm.',
  'You pay the balance at the centre on the day.',
]
const IF_UNPAID = [CHANGE_RULE]
const IF_EMAIL = ['Check your email for the confirmation.']
const FOR_ALL = [ARRIVE_EARLY, WHAT_TO_WEAR]

export function WhatsNext({ paid, hasEmail }: { paid: boolean; hasEmail: boolean }) {
  return (
    <section className="print:hidden">
      <h2 className="mb-3 text-2xl">What&apos;s Next</h2>
      <ul className="list-disc space-y-1.5 pl-5 marker:text-brass">
        {[...(paid ? IF_PAID : IF_UNPAID), ...(hasEmail ? IF_EMAIL : []), ...FOR_ALL].map(
          (step) => (
            <li key={step}>{step}</li>
          ),
        )}
      </ul>
    </section>
  )
}

const IF_PAID = [
  'Our team will call you within 24 hours to reconfirm.',
  'You pay the balance at the centre on the day.',
]
const IF_UNPAID = ['If you need to reschedule, please do so at least 24 hours ahead.']
const FOR_ALL = [
  'Check your email for the confirmation.',
  'Please arrive 15 minutes early.',
  'Wear loose, comfortable clothing.',
]

export function WhatsNext({ paid }: { paid: boolean }) {
  return (
    <section className="print:hidden">
      <h2 className="mb-3 text-2xl">What&apos;s Next</h2>
      <ul className="list-disc space-y-1.5 pl-5 marker:text-brass">
        {[...(paid ? IF_PAID : IF_UNPAID), ...FOR_ALL].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </section>
  )
}

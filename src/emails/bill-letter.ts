import type { ClinicView } from '@/domain/clinic'
import { formatLongDay } from '@/domain/clinic-time'
import type { BillMail } from '@/domain/messages/mail'
import { billLink } from '@/domain/money/bill-view'
import { formatPaise } from '@/domain/money/paise'
import type { Letter } from './letter'

export function billLetter(bill: BillMail, clinic: ClinicView): Letter {
  const { number, discountPaise, balancePaise, asOf } = bill
  const balance = balancePaise < 0 ? 'Owed to you' : 'Balance'
  return {
    subject: `Your bill ${number} from ${clinic.name}`,
    heading: 'Your bill',
    paragraphs: ['Open it to print it or save it as a PDF. Anyone who has the link can read it.'],
    facts: {
      Bill: number,
      Date: formatLongDay(bill.issuedOn),
      Total: formatPaise(bill.totalPaise),
      [`${balance} on ${formatLongDay(asOf)}`]: formatPaise(Math.abs(balancePaise)),
    },
    action: { label: 'Open the bill', url: billLink(clinic.siteUrl, bill.token) },
    sections: [
      {
        title: 'What it is for',
        lines: [
          ...bill.lines.map(
            ({ label, quantity, amountPaise }) =>
              `${label}${quantity > 1 ? ` × ${quantity}` : ''}: ${formatPaise(amountPaise)}`,
          ),
          ...(discountPaise > 0 ? [`Discount: ${formatPaise(-discountPaise)}`] : []),
        ],
      },
    ],
  }
}

import { renderSVG } from 'uqr'
import { formatPaise } from '@/domain/money/paise'
import { upiLink, type UpiRequest } from '@/domain/money/upi'

export const UpiCode = ({ size, ...request }: UpiRequest & { size: number }) => (
  <img
    src={`data:image/svg+xml,${encodeURIComponent(renderSVG(upiLink(request), { border: 4, ecc: 'M' }))}`}
    alt={`UPI code for ${formatPaise(request.amountPaise)}`}
    width={size}
    height={size}
  />
)

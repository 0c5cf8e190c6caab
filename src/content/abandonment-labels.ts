import type { AbandonmentReason } from '@/domain/booking/booking-form'

export const ABANDONMENT_LABELS: Record<AbandonmentReason, string> = {
  modal_closed: 'Closed the payment window',
  payment_failed: 'Payment failed',
  user_cancelled: 'Pressed Cancel',
  timeout: 'Left without paying',
  technical_error: 'Technical error',
  network_error: 'Network trouble',
}

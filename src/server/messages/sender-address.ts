import type { ClinicView } from '@/domain/clinic'
import type { Deps } from '@/server/deps'

/** Also the organiser of calendar events: a calendar ignores an update from a different one. */
export const senderAddress = ({ settings }: Deps, clinic: ClinicView) =>
  settings.MAIL_FROM ?? clinic.email ?? `no-reply@${new URL(clinic.siteUrl).hostname}`

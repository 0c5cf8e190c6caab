import { useConfig, useTranslation } from '@payloadcms/ui'
import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'

type Locale = ReturnType<typeof useTranslation>['i18n']['dateFNS']

function formatInClinicTime(locale: Locale | undefined, pattern: string) {
  // Missing until Payload has fetched it.
  if (!locale) return
  locale.localize.preprocessor = (instant, parts) => {
    if (parts.map(({ value }) => value).join('') !== pattern) return parts
    const { date, time } = clinicClock(instant)
    return [{ isToken: false, value: `${formatListDay(date)}, ${formatTime(time)}` }]
  }
}

/**
 * Payload writes "Last Modified" and the times of versions in the browser's zone, and has no setting
 * for it. Its date-fns locale has a hook, which must be set before the screens below it render.
 */
export function useClinicTimes() {
  const { dateFormat } = useConfig().config.admin
  formatInClinicTime(useTranslation().i18n.dateFNS, dateFormat)
}

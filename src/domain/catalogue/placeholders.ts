import { courtesyHours, PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { BACKUP_DAYS } from '@/domain/backups'
import { firstDayInWords } from '@/domain/booking/booking-window'
import type { ClinicView } from '@/domain/clinic'
import { hoursInWords } from '@/domain/clinic-time'
import { counted } from '@/domain/counted'
import { formatPaise } from '@/domain/money/paise'
import { describeTimetable } from '@/domain/schedule/opening-hours'

const months = (count: number) => counted(count, 'month')

const openingHoursInWords = (clinic: ClinicView) =>
  describeTimetable(clinic.hours)
    .map(({ days, hours }) => `${days}: ${hours.join(' and ')}`)
    .join('; ')

/** A local trial's stand-in for the name is in square brackets. */
const doctorInWords = ({ doctor: { name } }: ClinicView) =>
  name && !name.startsWith('[') ? name : 'our doctor'

/** What the owner's text may refer to. Null means that the setting is empty. */
export const PLACEHOLDERS: Record<string, (clinic: ClinicView) => string | number | null> = {
  clinic: ({ name }) => name,
  legalName: ({ name, company }) => (company ? `${name}, a unit of ${company}` : name),
  city: ({ address }) => address.city,
  area: ({ address }) => address.area,
  address: ({ address }) => address.line,
  phone: ({ phone }) => phone?.display ?? null,
  email: ({ email }) => email,
  hours: openingHoursInWords,
  fee: ({ feePaise }) => (feePaise > 0 ? formatPaise(feePaise) : null),
  doctor: doctorInWords,
  doctorYears: ({ doctor }) => doctor.yearsOfExperience,
  bookFrom: ({ notice }) => firstDayInWords(notice),
  freeChangeTime: ({ freeChangeHours }) => hoursInWords(freeChangeHours),
  courtesyHours: ({ freeChangeHours }) => courtesyHours(freeChangeHours),
  hoursToChooseAgain: () => PENDING_HOURS,
  keepUnfinished: ({ retentionMonths }) => months(retentionMonths.abandonedPayments),
  keepMessages: ({ retentionMonths }) => months(retentionMonths.contactMessages),
  keepMail: ({ retentionMonths }) => months(retentionMonths.mail),
  keepClinical: ({ retentionMonths }) => months(retentionMonths.clinicalRecords),
  backupDays: () => BACKUP_DAYS,
}

/** A line that has one of these shows only while it holds. */
export const CONDITIONS: Record<string, { when: string; holds: (clinic: ClinicView) => boolean }> =
  {
    ifFee: { when: 'booking has a fee', holds: ({ feePaise }) => feePaise > 0 },
    ifNoFee: { when: 'booking is free', holds: ({ feePaise }) => feePaise === 0 },
    ifWomanPractitioner: {
      when: 'patients can ask for a woman practitioner',
      holds: ({ hasWomanPractitioner }) => hasWomanPractitioner,
    },
  }

const NAMES = [...Object.keys(PLACEHOLDERS), ...Object.keys(CONDITIONS)]
const IN_BRACES = /\{[^{}]*\}/g

/** `{ City }` is `{city}`. An unknown name gives ''. */
function nameOf(typed: string) {
  const plain = typed.replace(/[{}\s_-]/g, '').toLowerCase()
  return NAMES.find((name) => name.toLowerCase() === plain) ?? ''
}

/** Why the text cannot be filled in, or null if it can. */
export function placeholderProblem(text: string) {
  const unknown = text.match(IN_BRACES)?.find((typed) => !nameOf(typed))
  if (unknown) return `${unknown} is not known. Use ${NAMES.map((name) => `{${name}}`).join(', ')}.`
  return /[{}]/.test(text.replace(IN_BRACES, ''))
    ? 'A curly bracket has no partner. Write one on each side, as in {city}.'
    : null
}

/** What starts a point of a list, as typed or as pasted from a word processor. */
export const BULLET = /^\s*(?:[-–*]\s+|[•·▪]\s*)/
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:Dr|Mr|Mrs|Ms|Rs|No)\.)\s+/

function fillSentence(sentence: string, clinic: ClinicView) {
  const valueOf = (typed: string) => PLACEHOLDERS[nameOf(typed)]?.(clinic)
  if (sentence.match(IN_BRACES)?.some((typed) => valueOf(typed) === null)) return []
  return sentence.replace(IN_BRACES, (typed: string, at: number) => {
    const value = String(valueOf(typed) ?? typed)
    return at === 0 && nameOf(typed) === 'doctor' ? value.replace(/^our/, 'Our') : value
  })
}

function fillLine(line: string, clinic: ClinicView) {
  const conditionOf = (typed: string) => CONDITIONS[nameOf(typed)]
  if (line.match(IN_BRACES)?.some((typed) => conditionOf(typed)?.holds(clinic) === false)) return []
  const plain = line.replace(IN_BRACES, (typed) => (conditionOf(typed) ? '' : typed))
  const sentences = plain.replace(BULLET, '').trim().split(SENTENCE_END)
  const filled = sentences.flatMap((sentence) => fillSentence(sentence, clinic)).join(' ')
  return filled ? `${BULLET.test(plain) ? '- ' : ''}${filled}` : []
}

/** Puts the settings into the owner's text. A sentence that names an empty setting is left out. */
const fillText = (text: string, clinic: ClinicView) =>
  text
    .split(/\r?\n/)
    .flatMap((line) => fillLine(line, clinic))
    .join('\n')

/** A copy of a document's fields, with every text in it filled in. */
export function fillCopy<Copy extends object>(copy: Copy, clinic: ClinicView): Copy {
  const filled = structuredClone(copy)
  const visit = (holder: object) => {
    for (const [name, value] of Object.entries<unknown>({ ...holder })) {
      if (typeof value === 'string') Object.assign(holder, { [name]: fillText(value, clinic) })
      else if (value && typeof value === 'object') visit(value)
    }
  }
  visit(filled)
  return filled
}

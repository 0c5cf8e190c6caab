import { whyNoTimes, type WindowDay } from '@/domain/schedule/availability'

/** How many days one entry can wait for. */
export const MOST_DAYS = 6

/** The token is in the URL fragment, which browsers do not send to servers. */
export const waitlistLink = (siteUrl: string, token: string) =>
  `${siteUrl}/booking/wait-list#${token}`

export const isFull = (day: WindowDay) => whyNoTimes(day) === 'Full'

/** The full days that the form lists: the nearest ones, every Sunnah day, and the one that was asked for. */
export const daysToWaitFor = (days: WindowDay[], asked: string) =>
  days.filter(isFull).filter((day, index) => index < 9 || day.sunnahDay || day.date === asked)

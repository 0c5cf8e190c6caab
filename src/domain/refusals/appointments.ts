import {
  formatDay,
  formatLongDay,
  formatSlot,
  formatTime,
  hoursInWords,
} from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { define } from './define'

export const appointments = {
  pastDeadline: define(
    'past-deadline',
    'BAD_REQUEST',
    (hours: number) =>
      `A booking can be changed online until ${hoursInWords(hours)} before. Please call the clinic.`,
  ),
  unchangeable: define(
    'unchangeable',
    'BAD_REQUEST',
    'This booking can no longer be changed. Please call the clinic.',
  ),
  changedMeanwhile: define(
    'changed-meanwhile',
    'CONFLICT',
    'This appointment was changed after you opened it, so nothing was saved. Reload it to see the change.',
  ),
  pendingByHand: define(
    'pending-by-hand',
    'BAD_REQUEST',
    'Pending is only for a payment that arrived after its seat had gone.',
  ),
  dayClosed: define(
    'day-closed',
    'BAD_REQUEST',
    ({ date }: Slot) => `The clinic is closed on ${formatDay(date)}.`,
    'time',
  ),
  outsideHours: define(
    'outside-hours',
    'BAD_REQUEST',
    (slot: Slot) => `There is no slot on ${formatSlot(slot)}.`,
    'time',
  ),
  slotFull: define('slot-full', 'CONFLICT', (slot: Slot) => `${formatSlot(slot)} is full.`, 'time'),
  timeBlocked: define(
    'time-blocked',
    'CONFLICT',
    (slot: Slot) => `The diary is blocked for all or part of a visit on ${formatSlot(slot)}.`,
    'time',
  ),
  nobodyFree: define(
    'nobody-free',
    'CONFLICT',
    (slot: Slot) => `No practitioner who can take this visit is free on ${formatSlot(slot)}.`,
    'time',
  ),
  practitionerAway: define(
    'practitioner-away',
    'CONFLICT',
    (name: string, slot: Slot) =>
      `${name} is not at work for the whole of a visit on ${formatSlot(slot)}.`,
    'time',
  ),
  practitionerBusy: define(
    'practitioner-busy',
    'CONFLICT',
    (name: string, slot: Slot) =>
      `${name} has another visit that overlaps this one on ${formatSlot(slot)}.`,
    'practitioner',
  ),
  notTheirService: define(
    'not-their-service',
    'BAD_REQUEST',
    (name: string, service: string) => `${name} does not offer ${service}.`,
    'practitioner',
  ),
  notAskedFor: define(
    'not-asked-for',
    'BAD_REQUEST',
    (name: string) =>
      `${name} is not whom the patient asked for. Change “Asked for” only if the patient agrees.`,
    'askedFor',
  ),
  hasVisits: define(
    'has-visits',
    'CONFLICT',
    (name: string) => `${name} has visits, and so cannot be deleted. Tick Retired instead.`,
  ),
  timePassed: define(
    'time-passed',
    'BAD_REQUEST',
    ({ date, time }: Slot) => `${formatLongDay(date)} at ${formatTime(time)} has passed.`,
    'date',
  ),
}

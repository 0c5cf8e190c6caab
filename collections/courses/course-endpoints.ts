import * as z from 'zod/mini'
import { preferenceField, serviceField, timeField } from '@/domain/booking/booking-form'
import { isDay } from '@/domain/clinic-time'
import { MAX_VISITS } from '@/domain/courses/course'
import { bookSeries } from '@/server/courses/book-series'
import { endCourse, markCalled, reopenCourse } from '@/server/courses/change-course'
import { planSeries } from '@/server/courses/plan-series'
import { rebillCourse, sellCourse } from '@/server/courses/sell-course'
import { cashiers, deskStaff } from '@collections/access'
import { deskEndpoint } from '@collections/desk-endpoints'
import { objectId, paise, whole, words } from '@collections/money/bill-endpoints'

const requestId = z.nullish(words('requestId', 100))
const oneCourse = z.object({ id: objectId('course') })
const terms = {
  visits: whole(1, MAX_VISITS, `A course has from 1 to ${MAX_VISITS} visits.`),
  pricePaise: paise('The price'),
}
const sale = z.object({ patient: objectId('patient'), service: serviceField, ...terms, requestId })

const NO_DATE = 'Give each date as YYYY-MM-DD.'
const NO_SLOTS = `Give from 1 to ${MAX_VISITS} times.`
const date = z.string(NO_DATE).check(z.regex(/^2\d{3}-/, NO_DATE), z.refine(isDay, NO_DATE))
const series = z.extend(oneCourse, {
  slots: z
    .array(z.object({ date, time: timeField }), NO_SLOTS)
    .check(z.minLength(1, NO_SLOTS), z.maxLength(MAX_VISITS, NO_SLOTS)),
  askedFor: z.nullish(preferenceField),
})

export const courseEndpoints = [
  // Takes the place of Payload's create, and answers as that does.
  deskEndpoint(
    'post',
    '/',
    sale,
    async (deps, actor, input, req) => {
      const { course, bill, repeated } = await sellCourse(deps, actor, input)
      const id = course._id.toHexString()
      const doc = await req.payload.findByID({ collection: 'courses', id, depth: 0, req })
      const message = repeated ? 'This course was already sold' : 'Course sold'
      return Response.json(
        { doc, bill: bill?._id ?? null, message },
        { status: repeated ? 200 : 201 },
      )
    },
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/rebill',
    z.extend(oneCourse, terms),
    async (deps, actor, input) => ({
      bill: (await rebillCourse(deps, actor, input.id, input))._id,
    }),
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/plan',
    series,
    (deps, _actor, input) => planSeries(deps, input),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/book',
    z.extend(series, { alertSeen: z.nullish(z.string('alertSeen must be text.')), requestId }),
    bookSeries,
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/called',
    oneCourse,
    (deps, actor, { id }) => markCalled(deps, actor, id),
    deskStaff,
  ),
  deskEndpoint(
    'post',
    '/end',
    oneCourse,
    (deps, actor, { id }) => endCourse(deps, actor, id),
    cashiers,
  ),
  deskEndpoint(
    'post',
    '/reopen',
    oneCourse,
    (deps, actor, { id }) => reopenCourse(deps, actor, id),
    cashiers,
  ),
]

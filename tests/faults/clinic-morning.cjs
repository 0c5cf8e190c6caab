// The wait-list makes offers only by day, so the run's clocks are put forward to 09:00 at the clinic.
const DAY_MS = 24 * 3600_000
const MORNING_UTC_MS = 3.5 * 3600_000

const realNow = Date.now
// The first process decides, and those that it starts inherit the same clock.
process.env.CLOCK_AHEAD_MS ??= String(DAY_MS - ((realNow() - MORNING_UTC_MS) % DAY_MS))
const ahead = Number(process.env.CLOCK_AHEAD_MS)

Date.now = () => realNow() + ahead
globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
})

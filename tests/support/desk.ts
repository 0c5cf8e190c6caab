import { readClinic } from '@/server/clinic/read-clinic'
import { readAttention } from '@/server/desk/attention/read-attention'
import { readDeskDays } from '@/server/desk/diary/read-desk-days'
import { readToCall } from '@/server/desk/read-to-call'
import { readToSend } from '@/server/desk/read-to-send'

/** What the front desk's screens are made from. */
export async function deskOf({ deps }) {
  const view = await readClinic(deps)
  const day = async (date) => (await readDeskDays(deps, date)).days[0]
  return {
    day,
    attention: () => readAttention(deps, view, { role: 'super-admin' }),
    toSend: () => readToSend(deps, view),
    toCall: () => readToCall(deps, view),
    /** In rupees, without the methods that took nothing. */
    async takings(date) {
      const { atDesk, online, total } = (await day(date)).takings
      const parts = [...atDesk, { method: 'online', amount: online }].filter(({ amount }) => amount)
      return {
        ...Object.fromEntries(parts.map(({ method, amount }) => [method, amount / 100])),
        total: total / 100,
      }
    },
  }
}

import { randomUUID } from 'node:crypto'
import * as z from 'zod/mini'
import { withDatabase } from '@scripts/data/database'
import { need } from '@scripts/local/site-settings'
import { SECOND } from '@/domain/clinic-time'
import { whatsAppWebhookFlag } from '@/server/db/flags'
import { note, ok, type Check } from './check'
import { accountPath, askMeta, compareTemplates } from './whatsapp-account'

const SUBMIT = 'npm run whatsapp-templates -- --submit'

const whatsapp: Check = {
  async check(site) {
    const path = `${need(site, 'WHATSAPP_PHONE_ID')}?fields=display_phone_number`
    const number = z.object({ display_phone_number: z.string() }).parse(await askMeta(site, path))
    return ok(`The token is accepted, for ${number.display_phone_number}.`)
  },
  mend: 'WHATSAPP_TOKEN must be a system user’s token for the account that has WHATSAPP_PHONE_ID, and this machine must reach Meta.',
}

const templates: Check = {
  async check(site) {
    if (!site.env.WHATSAPP_ACCOUNT_ID) return note('Set WHATSAPP_ACCOUNT_ID to have them checked.')
    const all = await compareTemplates(site)
    const unready = all.filter(({ state }) => state !== 'approved')
    if (unready.length === 0) return ok(`All ${all.length} are approved.`)
    const list = unready.map(({ definition, state }) => `${definition.name} is ${state}`).join('\n')
    if (unready.some(({ state }) => state !== 'pending')) throw new Error(list)
    return note(`${list}\nTheir messages wait until Meta approves them.`)
  },
  mend: `For those missing or changed, run: ${SUBMIT}. WhatsApp Manager says why one is rejected, paused or disabled.`,
}

/** WhatsApp's webhook, which brings statuses and replies. */
const replies: Check = {
  async check(site) {
    const url = `${new URL(need(site, 'SITE_URL')).origin}/api/whatsapp/webhook`
    const challenge = randomUUID()
    const query = new URLSearchParams({
      'hub.mode': 'subscribe',
      'hub.verify_token': need(site, 'WHATSAPP_VERIFY_TOKEN'),
      'hub.challenge': challenge,
    })
    const response = await fetch(`${url}?${query}`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(10 * SECOND),
    }).catch(() => null)
    if (!response) return note(`${url} could not be checked, since the site does not answer.`)
    if ((await response.text()) !== challenge) throw new Error(`${url} fails Meta’s verification.`)

    if (site.env.WHATSAPP_ACCOUNT_ID) {
      const apps = await askMeta(site, accountPath(site, 'subscribed_apps'))
      if (z.object({ data: z.array(z.unknown()) }).parse(apps).data.length === 0)
        throw new Error('No app is subscribed to the account, so Meta sends no webhook.')
    }
    const _id = whatsAppWebhookFlag(site.env.WHATSAPP_PHONE_ID)
    const arrived = await withDatabase(site, (db) =>
      db.collection<{ _id: string }>('marks').findOne({ _id }),
    ).catch(() => null)
    return arrived
      ? ok('A signed webhook has arrived for this number.')
      : note(
          `No signed webhook is known to have arrived. In the app’s dashboard add ${url} with WHATSAPP_VERIFY_TOKEN and the field “messages”, check WHATSAPP_APP_SECRET, and write to the number.`,
        )
  },
  mend: `Restart the site after a change to WHATSAPP_VERIFY_TOKEN. To subscribe the app, run: ${SUBMIT}`,
}

export const whatsAppChecks = { whatsapp, templates, replies }

// The clinic's account at Meta, as the doctor and the templates' command see it.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod/mini'
import { need, type Site } from '@scripts/local/site-settings'
import { TEMPLATES } from '@/content/whatsapp/templates'
import { definitionOf, LANGUAGE } from '@/content/whatsapp/wire'
import { callGraph, graphError } from '@/server/gateways/whatsapp'
import { WHATSAPP_API } from '@/server/settings'

export async function askMeta(site: Site, path: string, body?: object) {
  const access = {
    WHATSAPP_TOKEN: need(site, 'WHATSAPP_TOKEN'),
    WHATSAPP_API_URL: site.env.WHATSAPP_API_URL ?? WHATSAPP_API,
  }
  const { status, answer } = await callGraph(access, path, body)
  const error = graphError.safeParse(answer).data?.error
  if (!error && status === 200) return answer
  const reason = error ? `${error.error_user_msg ?? error.message ?? ''} (${error.code})` : status
  throw new Error(`Meta answered: ${reason}`)
}

export const accountPath = (site: Site, edge: string) =>
  `${need(site, 'WHATSAPP_ACCOUNT_ID')}/${edge}`

export const definitions = (site: Site) =>
  Object.values(TEMPLATES).map((each) => definitionOf(each, new URL(need(site, 'SITE_URL')).origin))

/** Only what a patient would see, since Meta adds fields of its own. */
const wording = z.array(
  z.object({
    text: z.optional(z.string()),
    buttons: z.optional(z.array(z.object({ text: z.string(), url: z.optional(z.string()) }))),
  }),
)
const listed = z.object({
  data: z.array(
    z.object({
      ...{ id: z.string(), name: z.string(), language: z.string(), status: z.string() },
      components: wording,
    }),
  ),
})

/** Each of our templates, with its state at Meta: 'missing', 'changed', or Meta's own, such as 'approved'. */
export async function compareTemplates(site: Site) {
  const { data } = listed.parse(
    await askMeta(site, accountPath(site, 'message_templates?limit=250')),
  )
  return definitions(site).map((definition) => {
    const stored = data.find(
      ({ name, language }) => name === definition.name && language === LANGUAGE,
    )
    if (!stored) return { definition, id: null, state: 'missing' }
    const isSame = isDeepStrictEqual(stored.components, wording.parse(definition.components))
    return { definition, id: stored.id, state: isSame ? stored.status.toLowerCase() : 'changed' }
  })
}

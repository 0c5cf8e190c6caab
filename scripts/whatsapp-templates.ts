// Prints the WhatsApp templates or, with --submit, sends Meta those that it lacks.
import { parseArgs } from 'node:util'
import { accountPath, askMeta, compareTemplates, definitions } from './doctor/whatsapp-account'
import { messageOf, runCommand, type OnStop } from './local/lifetime'
import { givenSettings, siteSettings } from './local/site-settings'

async function submit(onStop: OnStop) {
  const site = await siteSettings(onStop)
  const refused = []
  for (const { definition, id, state } of await compareTemplates(site)) {
    const { name, components } = definition
    try {
      if (!id) await askMeta(site, accountPath(site, 'message_templates'), definition)
      else if (state === 'changed') await askMeta(site, id, { components })
      console.log(`${name.padEnd(22)} ${!id || state === 'changed' ? 'submitted' : state}`)
    } catch (error) {
      refused.push(name)
      console.log(`${name.padEnd(22)} ${messageOf(error)}`)
    }
  }
  await askMeta(site, accountPath(site, 'subscribed_apps'), {})
  console.log('The app is subscribed to the account’s webhooks.')
  if (refused.length > 0) throw new Error(`Not submitted: ${refused.join(', ')}.`)
}

await runCommand(async (onStop) => {
  const { values } = parseArgs({ options: { submit: { type: 'boolean' } } })
  if (values.submit) await submit(onStop)
  else console.log(JSON.stringify(definitions(givenSettings()), null, 2))
})

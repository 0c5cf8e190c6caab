import { checks } from './doctor/checks'
import { whatsAppChecks } from './doctor/whatsapp-checks'
import { messageOf, runCommand } from './local/lifetime'
import { siteSettings } from './local/site-settings'

await runCommand(async (onStop) => {
  const site = await siteSettings(onStop)
  const findings = await Promise.all(
    Object.entries({ ...checks, ...(site.env.WHATSAPP_TOKEN && whatsAppChecks) }).map(
      async ([name, { check, mend }]) => ({
        name,
        ...(await check(site).catch((error: unknown) => ({
          verdict: 'FAIL',
          says: `${messageOf(error)}\n${mend}`,
        }))),
      }),
    ),
  )
  for (const { name, verdict, says } of findings)
    console.log(
      `${verdict.padEnd(5)} ${name.padEnd(9)} ${says.replaceAll('\n', `\n${' '.repeat(16)}`)}`,
    )

  const failed = findings.filter(({ verdict }) => verdict === 'FAIL').map(({ name }) => name)
  if (failed.length > 0) throw new Error(`To mend: ${failed.join(', ')}.`)
})

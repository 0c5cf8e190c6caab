import { setTimeout as sleep } from 'node:timers/promises'

const TOO_FAST = 130429

/** Each breaks one thing, and ends when it is back. */
export function faultsOf({ instances, gateway, mail, whatsApp, stopPrimary }, roll) {
  const aWhile = () => sleep(2000 + roll.below(3000))
  const briefly = (faults, fault) => async () => {
    faults.push(fault)
    await aWhile()
    faults.splice(faults.indexOf(fault), 1)
  }
  const gatewayFault = (fault) => briefly(gateway.faults, fault)
  return {
    'instance killed': async () => {
      const instance = roll.pick(instances)
      await instance.end('SIGKILL')
      await instance.start()
    },
    'gateway’s answers lost': gatewayFault({ kind: 'lose-answer', on: /^POST/ }),
    'primary killed': () => stopPrimary('SIGKILL', 5000),
    'WhatsApp away': briefly(whatsApp.faults, { kind: 'reset' }),
    'mail server away': async () => {
      await mail.stop()
      await aWhile()
      await mail.listen()
    },
    'gateway away': gatewayFault({ kind: 'reset' }),
    'WhatsApp’s answers lost': briefly(whatsApp.faults, { kind: 'lose-answer' }),
    'WhatsApp refusing': briefly(whatsApp.messageFaults, { code: TOO_FAST }),
    'primary shut down': () => stopPrimary('SIGTERM', 2000),
    'gateway hanging': gatewayFault({ kind: 'hang' }),
  }
}

/** Takes the waiting webhooks in any order, drops some and sends some twice. Nothing is retried. */
export async function mangleWebhooks({ webhooks }, urls, roll, count) {
  const batch = []
  while (webhooks.held.length > 0)
    batch.push(...webhooks.held.splice(roll.below(webhooks.held.length), 1))
  await Promise.all(
    batch.flatMap((webhook) => {
      const times = roll.pick([0, 1, 1, 2])
      count(['webhook dropped', 'webhook sent', 'webhook repeated'][times])
      return Array.from({ length: times }, () => {
        webhooks.url = roll.pick(urls)
        return webhooks.deliver(webhook)
      })
    }),
  )
}

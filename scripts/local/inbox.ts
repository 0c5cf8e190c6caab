import getPort from 'get-port'
import { MailDev } from 'maildev'

const host = '127.0.0.1'

/** A mail server that delivers nothing and shows everything. */
export async function startInbox(mailDirectory: string) {
  const [smtp, web] = [await getPort({ host }), await getPort({ host })]
  const inbox = new MailDev({ smtp, web, ip: host, webIp: host, mailDirectory, silent: true })
  await inbox.start()
  return {
    smtpUrl: `smtp://${host}:${smtp}`,
    url: `http://${host}:${web}`,
    stop: () => inbox.stop(),
  }
}

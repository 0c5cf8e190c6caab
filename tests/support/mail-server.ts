import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server that keeps what it is sent, and can be told to turn mail away. */
export async function startMailServer() {
  const inbox = { received: [], down: false, refuses: [] }
  const failure = (responseCode) => Object.assign(new Error('Not accepted'), { responseCode })
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(inbox.down ? failure(421) : undefined),
    onRcptTo: ({ address }, _session, done) =>
      done(inbox.refuses.includes(address) ? failure(550) : undefined),
    async onData(stream, { envelope }, done) {
      inbox.received.push(
        Object.assign(await simpleParser(stream), {
          recipients: envelope.rcptTo.map(({ address }) => address),
        }),
      )
      done()
    },
  })
  server.on('error', () => undefined)
  const listener = server.listen(0, '127.0.0.1')
  await once(listener, 'listening')
  return Object.assign(inbox, {
    url: `smtp://127.0.0.1:${listener.address().port}`,
    to: (address) => inbox.received.filter(({ recipients }) => recipients.includes(address)),
    stop: () => new Promise((closed) => server.close(closed)),
  })
}

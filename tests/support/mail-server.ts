import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { freePort } from './free-port'

/** A real SMTP server that keeps what it is sent. It can turn mail away, or hold its answer until `gate` resolves. */
export async function startMailServer() {
  const inbox = {
    received: [],
    down: false,
    refuses: [],
    gate: null,
    greetings: [],
    discards: false,
  }
  /** Whole answers, such as '553 5.7.1 Sender address rejected', or nothing to accept. */
  const answers = { recipient: null, content: null }
  const refusal = (answer) =>
    answer && Object.assign(new Error(answer.slice(4)), { responseCode: parseInt(answer) })
  const failure = (responseCode) => Object.assign(new Error('Not accepted'), { responseCode })
  const options = {
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(inbox.down ? failure(421) : undefined),
    onRcptTo: ({ address }, _session, done) =>
      done(inbox.refuses.includes(address) ? failure(550) : refusal(answers.recipient)),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      // For the benchmark, whose cores should not go to reading mail.
      if (inbox.discards) return stream.on('end', done).resume()
      inbox.greetings.push(hostNameAppearsAs)
      const recipients = envelope.rcptTo.map(({ address }) => address)
      // The sender can be killed half way.
      const message = await simpleParser(stream).catch(() => null)
      if (!message) return done(failure(451))
      const rejection = refusal(answers.content?.(message))
      if (rejection) return done(rejection)
      inbox.received.push(Object.assign(message, { recipients }))
      await inbox.gate
      done()
    },
  }
  const port = await freePort()
  let server
  function listen() {
    server = new SMTPServer(options).on('error', () => undefined)
    return once(server.listen(port, '127.0.0.1'), 'listening')
  }
  await listen()
  return Object.assign(inbox, {
    url: `smtp://127.0.0.1:${port}`,
    to: (address) => inbox.received.filter(({ recipients }) => recipients.includes(address)),
    answers,
    listen,
    stop: () => new Promise((closed) => server.close(closed)),
  })
}

// Two instances on a three-member replica set, any of which can be killed and started again.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { MongoClient } from 'mongodb'
import { findMongod } from '@scripts/local/mongodb'
import { startNextServer } from '@scripts/local/next-server'
import { launch } from '@scripts/local/run'
import { startWhatsApp } from '@scripts/whatsapp/whatsapp'
import { freePort } from '../support/free-port'
import { startThirdParties } from '../support/third-parties'

const host = '127.0.0.1'

/** A process that only the run may end: any other exit is noted in `crashes`. */
async function restartable(name, start, crashes) {
  let child, ordered
  const self = {
    async start() {
      ordered = false
      child = await start()
      child.once('exit', (code) => ordered || crashes.push(`${name} exited with ${code}`))
      return self
    },
    async end(signal) {
      ordered = true
      if (child.kill(signal)) await once(child, 'exit')
    },
  }
  return self.start()
}

async function startReplicaSet(crashes) {
  const [mongod, folder] = [await findMongod(), mkdtempSync(`${process.env.TEST_SCRATCH}/set-`)]
  const members = new Map()
  for (let count = 0; count < 3; count++) {
    const port = await freePort()
    mkdirSync(`${folder}/${port}`)
    const args = [
      ...['--replSet=faults', `--bind_ip=${host}`, `--port=${port}`, '--nounixsocket'],
      ...[`--dbpath=${folder}/${port}`, '--wiredTigerCacheSizeGB=0.25'],
      '--setParameter=shutdownTimeoutMillisForSignaledShutdown=1000',
      '--setParameter=diagnosticDataCollectionEnabled=false',
      // A killed instance’s transactions lock their dates for this long, and everyone here wants the same ones.
      '--setParameter=transactionLifetimeLimitSeconds=10',
    ]
    const start = () => launch(mongod, args, { stdio: 'ignore' })
    members.set(`${host}:${port}`, await restartable('mongod', start, crashes))
  }

  const hosts = [...members.keys()]
  const direct = await Promise.all(
    hosts.map((each) => MongoClient.connect(`mongodb://${each}/admin?directConnection=true`)),
  )
  await direct[0].db().command({
    replSetInitiate: {
      _id: 'faults',
      members: hosts.map((each, _id) => ({ _id, host: each })),
      settings: { electionTimeoutMillis: 3000 },
    },
  })
  await Promise.all(direct.map((client) => client.close()))
  return { members, url: `mongodb://${hosts.join()}/tadbeer?replicaSet=faults` }
}

export async function startCluster(settings) {
  const [crashes, log] = [[], []]
  const { members, url: DATABASE_URL } = await startReplicaSet(crashes)
  const client = await MongoClient.connect(DATABASE_URL)
  const ports = [await freePort(), await freePort()]
  const urls = ports.map((port) => `http://${host}:${port}`)
  const parties = await startThirdParties(urls[0])
  const whatsApp = await startWhatsApp({ siteUrl: urls[0], secret: randomUUID() })
  const env = { ...process.env, ...parties.env, ...whatsApp.settings, DATABASE_URL, ...settings }
  // As in Docker, a start that fails is tried again. Its log is printed, so that the cause is not lost.
  const start =
    (port, tries = 3) =>
    () =>
      startNextServer({ env, port, onOutput: (text) => log.push(text) }).catch((error) => {
        console.warn(`${error.message}\n${log.slice(-3).join('')}`)
        if (tries === 1) throw error
        return start(port, tries - 1)()
      })
  const instances = await Promise.all(
    ports.map((port) => restartable('An instance', start(port), crashes)),
  )

  return {
    ...{ urls, instances, crashes, log, whatsApp, gateway: parties.gateway, mail: parties.mail },
    db: client.db(),
    async stopPrimary(signal, milliseconds) {
      const primary = members.get((await client.db().command({ hello: 1 })).primary)
      await primary.end(signal)
      await sleep(milliseconds)
      await primary.start()
    },
    async close() {
      await client.close()
      await Promise.all([...instances, ...members.values()].map((each) => each.end('SIGKILL')))
      await Promise.all([parties.stop(), whatsApp.stop()])
    },
  }
}

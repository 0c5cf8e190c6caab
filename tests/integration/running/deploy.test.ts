import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { get } from 'node:https'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { parse } from 'yaml'
import { findMongod } from '@scripts/local/mongodb'
import { chooseSeries } from '@scripts/local/mongodb-series'
import { caddy, startCaddy } from '../../support/caddy'
import { freePort } from '../../support/free-port'
import { shell } from '../../support/npm'

const newFolder = () => mkdtempSync(`${process.env.TEST_SCRATCH}/deploy-`)

function dataFolder(files) {
  const data = newFolder()
  for (const name of ['db', 'configdb', 'bin']) mkdirSync(`${data}/${name}`)
  for (const [name, content] of Object.entries(files))
    writeFileSync(`${data}/${name}`, content, { mode: 0o755 })
  return data
}

/** Compose's start of MongoDB, on a machine with this kernel and this series' image. */
function startInCompose(kernel, series, files = {}) {
  const data = dataFolder({
    ...files,
    'bin/uname': `#!/bin/sh\necho ${kernel}`,
    'bin/mongod': `#!/bin/sh\necho db version v${series}.1`,
    'bin/docker-entrypoint.sh': '#!/bin/sh\necho Started',
  })
  const env = { PATH: `${data}/bin:${process.env.PATH}`, MONGO_DATA: data, MONGO_PASSWORD: 'a' }
  return shell('bash', ['deploy/mongodb/start.sh'], env)
}

const writtenBy = (engine) => ({
  'db/WiredTiger': `WiredTiger\nWiredTiger ${engine}.0: (a date)\n`,
})
const ON_8 = writtenBy('11.3')
const ON_7 = { ...writtenBy('11.2'), 'db/series': '7.0' }

describe.each([
  ['6.8.0-45-generic', false],
  ['6.18.44', false],
  ['6.19.0', true],
  ['7.0.0-30-generic', true],
  ['7.0.13-arch1-1', true],
  ['7.0.14', false],
  ['7.1.5', false],
])('on Linux %s', (kernel, affected) => {
  const remedy = affected ? expect.stringContaining('boot a kernel outside') : null

  test('a new trial gets a MongoDB that runs, and stored data keeps its own', () => {
    vi.stubEnv('MONGO_VERSION', '')
    vi.stubEnv('PATH', newFolder())
    onTestFinished(() => vi.unstubAllEnvs())
    expect(
      [{}, ON_7, ON_8].map((files) => chooseSeries(`${dataFolder(files)}/db`, kernel)),
    ).toEqual([
      { series: affected ? '7.0' : '8.0', warning: null },
      { series: '7.0', warning: null },
      { series: '8.0', warning: remedy },
    ])
  })

  test.skipIf(process.platform !== 'linux')(
    'Compose starts 7.0, and warns of 8.0 if it must',
    async () => {
      expect(await startInCompose(kernel, '7.0')).toEqual({ code: 0, output: 'Started\n' })
      expect((await startInCompose(kernel, '8.0', ON_8)).output).toEqual(remedy ?? 'Started\n')
    },
  )
})

test.each([
  ['7.0', ON_8, 'MONGO_VERSION=8.0'],
  ['8.0', ON_7, 'MONGO_VERSION=7.0'],
])('Compose does not start %s on the other series’ data', async (series, files, remedy) => {
  expect(await startInCompose('6.8.0', series, files)).toEqual({
    code: 1,
    output: expect.stringContaining(remedy),
  })
})

test('a trial uses the mongod on PATH only for data of its own series', async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  function chosenWith(onPath, files, asked = '') {
    const data = dataFolder({ ...files, 'bin/mongod': `#!/bin/sh\necho db version v${onPath}.1` })
    vi.stubEnv('PATH', `${data}/bin`)
    vi.stubEnv('MONGO_VERSION', asked)
    return chooseSeries(`${data}/db`, '6.8.0').series
  }
  expect([
    ...[chosenWith('7.0', {}), chosenWith('7.0', {}, '8.0'), chosenWith('7.0', ON_8)],
    ...[chosenWith('8.0', writtenBy('11.2')), chosenWith('8.2', writtenBy('12.0'))],
  ]).toEqual(['7.0', '8.0', '8.0', '7.0', '8.2'])
  expect(await findMongod('8.2')).toMatch(/deploy-.*mongod$/)
  expect(() => chosenWith('8.0', writtenBy('12.0'))).toThrow('the mongod that wrote it')
})

const compose = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true })

test('Compose mounts files that exist, and gives Caddy IPv6', () => {
  const mounted = Object.values(compose.services)
    .flatMap(({ volumes }) => volumes.map((volume) => volume.split(':')[0]))
    .filter((source) => source.startsWith('.'))
  expect(mounted.filter((source) => existsSync(source))).toEqual(mounted)
  expect(compose.services.caddy.networks.map((name) => compose.networks[name])).toMatchObject([
    { enable_ipv6: true },
  ])
})

if (!caddy) console.warn('The Caddyfile is not tested: install Caddy, or micromamba.')

const visitorOf = (proxy, port) => async (servername) => {
  const [response] = await once(
    get({
      ...{ host: '127.0.0.1', port, servername, path: '/booking?a=1' },
      ca: proxy.authority(),
      headers: { Host: `${servername}:${port}`, 'X-Forwarded-For': '192.0.2.1' },
    }),
    'response',
  )
  return [response.statusCode, response.headers.location ?? (await text(response))]
}

test.skipIf(!caddy).each([
  ['clinic.localhost', 'www.clinic.localhost', '/'],
  ['www.clinic.localhost', 'clinic.localhost', ''],
])('Caddy serves %s, and sends %s there', async (name, alias, slash) => {
  const [port, appPort] = [await freePort(), await freePort()]
  const app = createServer(({ url, headers }, response) =>
    response.end(`${url} for ${headers['x-forwarded-for']}`),
  ).listen(appPort, '127.0.0.1')
  const proxy = await startCaddy(`https://${name}:${port}${slash}`, appPort)
  onTestFinished(() => Promise.all([proxy.stop(), app.close()]))

  const visit = visitorOf(proxy, port)
  await expect
    .poll(() => visit(name), { timeout: 30_000 })
    .toEqual([200, '/booking?a=1 for 127.0.0.1'])
  expect(await visit(alias)).toEqual([308, `https://${name}:${port}/booking?a=1`])
})

test.skipIf(!caddy)('one Caddy sends each clinic’s name to its own site', async () => {
  const port = await freePort()
  let caddyfile = readFileSync('deploy/shared-server.Caddyfile', 'utf8').replaceAll(
    '.example',
    `.localhost:${port}`,
  )
  for (const [name, usualPort] of Object.entries({ first: '3001', second: '3002' })) {
    const appPort = await freePort()
    const app = createServer(({ headers }, response) =>
      response.end(`${name} for ${headers['x-forwarded-for']}`),
    ).listen(appPort, '127.0.0.1')
    onTestFinished(() => void app.close())
    caddyfile = caddyfile.replace(`clinic ${usualPort}\n`, `clinic ${appPort}\n`)
  }
  const proxy = await startCaddy(`https://first.localhost:${port}`, undefined, caddyfile)
  onTestFinished(proxy.stop)

  const names = ['first.localhost', 'second.localhost', 'www.second.localhost']
  await expect
    .poll(() => Promise.all(names.map(visitorOf(proxy, port))), { timeout: 30_000 })
    .toEqual([
      [200, 'first for 127.0.0.1'],
      [200, 'second for 127.0.0.1'],
      [308, `https://second.localhost:${port}/booking?a=1`],
    ])
})

test.skipIf(!caddy)('Caddy compresses pages, and spares the site the work', async () => {
  const [port, appPort] = [await freePort(), await freePort()]
  const app = createServer(({ headers }, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html', Asked: headers['accept-encoding'] })
      .end('<p>A page</p>'.repeat(500)),
  ).listen(appPort, '127.0.0.1')
  const proxy = await startCaddy(`https://localhost:${port}`, appPort)
  onTestFinished(() => Promise.all([proxy.stop(), app.close()]))

  async function encodingFor(accepted) {
    const options = { ca: proxy.authority(), family: 4, headers: { 'Accept-Encoding': accepted } }
    const [response] = await once(get(`https://localhost:${port}`, options), 'response')
    const { asked, 'content-encoding': sent } = response.resume().headers
    return [asked, sent]
  }
  await expect
    .poll(() => encodingFor('gzip, br, zstd'), { timeout: 30_000 })
    .toEqual(['identity', 'zstd'])
  expect(await encodingFor('gzip, br')).toEqual(['identity', 'gzip'])
})

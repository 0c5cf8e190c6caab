import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { MongoClient } from 'mongodb'
import { expect, onTestFinished, test } from 'vitest'
import { startMongoDb } from '@scripts/local/mongodb'
import { chooseSeries, seriesForNewData } from '@scripts/local/mongodb-series'
import { requireFreePort } from '@scripts/local/ports'
import { freePort } from '../../support/free-port'

const newFolder = () => mkdtempSync(`${process.env.TEST_SCRATCH}/mongodb-`)

test('a stored replica set restarts with its data, and is not configured again', async () => {
  const [folder, port] = [newFolder(), await freePort()]
  const seen = []
  for (let start = 0; start < 2; start++) {
    const mongo = await startMongoDb(folder, port)
    onTestFinished(mongo.stop)
    const client = await MongoClient.connect(mongo.url('admin'))
    const starts = client.db('kept').collection('starts')
    await starts.insertOne({})
    seen.push([await starts.countDocuments(), (await client.db().command({ hello: 1 })).setVersion])
    await client.close()
    await mongo.stop()
  }
  expect(seen).toEqual([
    [1, 1],
    [2, 1],
  ])
  expect(chooseSeries(folder).series).toBe(seriesForNewData())
})

test('a MongoDB that cannot start says why', async () => {
  const folder = newFolder()
  writeFileSync(`${folder}/storage.bson`, 'damaged')
  await expect(startMongoDb(folder, await freePort())).rejects.toThrow(/did not start[^]*storage/)
})

test('a server ends with the command that started it, even if it ignores SIGTERM', async () => {
  const port = await freePort()
  const server = `process.on('SIGTERM', () => {}); require('net').createServer().listen(${port}, '127.0.0.1', () => console.log('Up'))`
  const command = `import('./scripts/local/run.ts').then(({ launch }) => launch(process.execPath, ['-e', process.argv[1]]))`
  const parent = spawn(process.execPath, ['--import', 'tsx', '-e', command, server])
  await once(parent.stdout, 'data')
  parent.kill('SIGKILL')
  await once(parent, 'close')
  await expect(requireFreePort(port, '127.0.0.1', '')).resolves.toBeUndefined()
})

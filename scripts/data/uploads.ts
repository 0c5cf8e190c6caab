import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { paginateListObjectsV2, S3 } from '@aws-sdk/client-s3'
import type { Site } from '@scripts/local/site-settings'
import { bucketFrom } from '@/server/gateways/bucket'

interface Files {
  place: string
  list: () => Promise<string[]>
  read: (name: string) => Promise<Uint8Array>
  write: (name: string, bytes: Uint8Array) => Promise<unknown>
  remove: (name: string) => Promise<unknown>
}

export async function openFolder(folder: string): Promise<Files> {
  await mkdir(folder, { recursive: true })
  return {
    place: folder,
    list: async () =>
      (await readdir(folder, { withFileTypes: true })).flatMap((entry) =>
        entry.isFile() ? entry.name : [],
      ),
    read: (name) => readFile(path.join(folder, name)),
    write: (name, bytes) => writeFile(path.join(folder, name), bytes),
    remove: (name) => rm(path.join(folder, name)),
  }
}

/** The site's uploads, where its settings put them. */
export async function openUploads({ env, dataDir }: Site): Promise<Files> {
  const { bucket: Bucket, config } = bucketFrom(env) ?? {}
  if (!config) return openFolder(path.join(dataDir, 'media'))
  const client = new S3(config)
  return {
    place: `the bucket ${Bucket ?? ''}`,
    async list() {
      const names = []
      // Payload makes no folders, so whatever is in one belongs to someone else.
      for await (const page of paginateListObjectsV2({ client }, { Bucket, Delimiter: '/' }))
        names.push(...(page.Contents ?? []).flatMap(({ Key }) => Key ?? []))
      return names
    },
    read: async (Key) =>
      (await (await client.getObject({ Bucket, Key })).Body?.transformToByteArray()) ??
      new Uint8Array(),
    // Payload serves a file with the type that it was stored under.
    write: (Key, Body) =>
      client.putObject({ Bucket, Key, Body, ContentType: `image/${path.extname(Key).slice(1)}` }),
    remove: (Key) => client.deleteObject({ Bucket, Key }),
  }
}

export async function copyFiles(from: Files, to: Files) {
  for (const name of await from.list()) await to.write(name, await from.read(name))
}

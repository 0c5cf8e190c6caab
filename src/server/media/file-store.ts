import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { bucketFrom } from '@/server/gateways/bucket'
import type { Environment } from '@/server/settings'

export interface FileStore {
  place: string
  list: () => Promise<string[]>
  read: (name: string) => Promise<Uint8Array>
  /** All or nothing: a write that fails leaves the earlier file as it was. */
  write: (name: string, bytes: Uint8Array) => Promise<unknown>
  remove: (name: string) => Promise<unknown>
}

const UNFINISHED = '.unfinished'

export async function openFolder(folder: string): Promise<FileStore> {
  await mkdir(folder, { recursive: true })
  const pathOf = (name: string) => path.join(/* turbopackIgnore: true */ folder, name)
  return {
    place: folder,
    list: async () =>
      (await readdir(folder, { withFileTypes: true })).flatMap((entry) =>
        entry.isFile() && !entry.name.endsWith(UNFINISHED) ? entry.name : [],
      ),
    read: (name) => readFile(pathOf(name)),
    async write(name, bytes) {
      await writeFile(pathOf(name + UNFINISHED), bytes, { flush: true })
      await rename(pathOf(name + UNFINISHED), pathOf(name))
    },
    remove: (name) => rm(pathOf(name), { force: true }),
  }
}

/** What lies under `Prefix` in the bucket that the settings name, or else `folder`. */
export async function openFileStore(
  env: Environment,
  folder: string,
  Prefix = '',
): Promise<FileStore> {
  const { bucket: Bucket, config } = bucketFrom(env) ?? {}
  if (!config) return openFolder(folder)
  // Amazon's SDK is large, so it is loaded only for a bucket.
  const { paginateListObjectsV2, S3 } = await import('@aws-sdk/client-s3')
  const client = new S3(config)
  return {
    place: `the bucket ${Bucket ?? ''}`,
    async list() {
      const names = []
      // Whatever is in a folder below belongs to another store, or to someone else.
      for await (const page of paginateListObjectsV2(
        { client },
        { Bucket, Prefix, Delimiter: '/' },
      ))
        names.push(...(page.Contents ?? []).flatMap(({ Key }) => Key?.slice(Prefix.length) || []))
      return names
    },
    read: async (name) =>
      (await (
        await client.getObject({ Bucket, Key: Prefix + name })
      ).Body?.transformToByteArray()) ?? new Uint8Array(),
    // Payload serves a picture with the type that it was stored under.
    write: (name, Body) =>
      client.putObject({
        Bucket,
        Key: Prefix + name,
        Body,
        ContentType: Prefix ? 'application/octet-stream' : `image/${path.extname(name).slice(1)}`,
      }),
    remove: (name) => client.deleteObject({ Bucket, Key: Prefix + name }),
  }
}

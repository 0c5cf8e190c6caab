import type { Plugin } from 'payload'
import { bucketFrom } from '@/server/gateways/bucket'

/** Keeps uploads in the bucket, if one is set. Amazon's SDK is large, so it is loaded only then. */
export const mediaStorage: Plugin = async (config) => {
  const bucket = bucketFrom(process.env)
  if (!bucket) return config
  const { s3Storage } = await import('@payloadcms/storage-s3')
  return s3Storage({ ...bucket, collections: { media: true } })(config)
}

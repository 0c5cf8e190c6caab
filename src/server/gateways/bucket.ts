import { withoutBlanks, type Environment } from '@/server/settings'

/** The bucket that holds the uploads and how to reach it, or null if they are kept in DATA_DIR. */
export function bucketFrom(source: Environment) {
  const env = withoutBlanks(source)
  if (!env.S3_BUCKET) return null
  return {
    bucket: env.S3_BUCKET,
    config: {
      endpoint: env.S3_ENDPOINT,
      region: env.S3_REGION ?? 'auto',
      credentials: {
        accessKeyId: env.S3_ACCESS_KEY_ID ?? '',
        secretAccessKey: env.S3_SECRET_ACCESS_KEY ?? '',
      },
      // Stores other than Amazon's often lack bucket host names and its newer checksums.
      forcePathStyle: !!env.S3_ENDPOINT,
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: { connectionTimeout: 5000, socketTimeout: 20_000 },
    } as const,
  }
}

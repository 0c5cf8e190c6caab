import { NotFoundPage } from '@payloadcms/next/views'
import config from '@payload-config'
import { requireDatabase } from '@/app/load'
import { importMap } from '../importMap'
import type { AdminPageProps } from './page'

export default async function AdminNotFound(props: AdminPageProps) {
  await requireDatabase()
  return NotFoundPage({ ...props, config, importMap })
}

import { NotFoundPage } from '@payloadcms/next/views'
import config from '@payload-config'
import { importMap } from '../importMap'
import type { AdminPageProps } from './page'

export default function AdminNotFound(props: AdminPageProps) {
  return NotFoundPage({ ...props, config, importMap })
}

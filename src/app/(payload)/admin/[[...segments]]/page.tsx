import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import config from '@payload-config'
import { requireDatabase } from '@/app/load'
import { importMap } from '../importMap'

export interface AdminPageProps {
  params: Promise<{ segments: string[] }>
  searchParams: Promise<Record<string, string | string[]>>
}

export async function generateMetadata(props: AdminPageProps) {
  await requireDatabase()
  return generatePageMetadata({ ...props, config })
}

export default async function AdminPage(props: AdminPageProps) {
  await requireDatabase()
  return RootPage({ ...props, config, importMap })
}

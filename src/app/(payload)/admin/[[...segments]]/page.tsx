import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import config from '@payload-config'
import { importMap } from '../importMap'

export interface AdminPageProps {
  params: Promise<{ segments: string[] }>
  searchParams: Promise<Record<string, string | string[]>>
}

export const generateMetadata = (props: AdminPageProps) =>
  generatePageMetadata({ ...props, config })

export default function AdminPage(props: AdminPageProps) {
  return RootPage({ ...props, config, importMap })
}

import '@payloadcms/next/css'
import '@/admin/admin.css'
import '@/admin/calm.css'
import '@/admin/catalogue/copy.css'
import '@/admin/catalogue/services.css'
import '@/admin/pages/pages.css'
import '@/admin/desk/desk.css'
import '@/admin/courses/courses.css'
import '@/admin/bills/bills.css'
import '@/admin/diary/diary.css'
import '@/admin/diary/grid.css'
import '@/admin/screening/screening.css'
import '@/admin/drafts/drafts.css'
import '@/admin/import/import.css'
import '@/admin/messages/messages.css'
import '@/admin/notes/notes.css'
import '@/admin/patients/patients.css'
import '@/admin/posts/posts.css'
import '@/admin/reports/reports.css'
import { handleServerFunctions, RootLayout } from '@payloadcms/next/layouts'
import type { ServerFunctionClient } from 'payload'
import type { ReactNode } from 'react'
import config from '@payload-config'
import { loadClinic, requireDatabase } from '@/app/load'
import { paletteVariables } from '@/domain/brand/palette'
import { importMap } from './admin/importMap'

const serverFunction: ServerFunctionClient = async ({ name, args }) => {
  'use server'
  await requireDatabase()
  // Payload would draw our cells for any rows that an account sends, and cells look records up.
  // Without rows it finds them itself, under the account's access.
  const allowed = name === 'table-state' ? { ...args, data: undefined } : args
  return handleServerFunctions({ name, args: allowed, config, importMap })
}

export default async function AdminLayout({ children }: { children: ReactNode }) {
  await requireDatabase()
  const style = paletteVariables((await loadClinic()).brand.palette)
  return (
    <RootLayout
      htmlProps={{ style }}
      config={config}
      importMap={importMap}
      serverFunction={serverFunction}
    >
      {children}
    </RootLayout>
  )
}

// Gives wet cupping and leech therapy their first health forms.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { openDatabase } from '@/server/db/database'
import { HEALTH_FORMS } from './seed/health-forms'
import { withIds } from './seed/insert-published'

export async function up({ payload, session }: MigrateUpArgs) {
  const { services, mongo } = openDatabase(payload)
  for (const [key, { questions, consent }] of Object.entries(HEALTH_FORMS)) {
    const rows = withIds(questions.map((title) => ({ title, worrying: 'yes' as const })))
    const service = await services.findOneAndUpdate(
      { key, consentText: { $exists: false } },
      { $set: { screeningQuestions: rows, consentText: consent } },
      { session },
    )
    // Every version, so that publishing a waiting draft or restoring an old one keeps the form.
    if (service)
      await mongo
        .collection('_services_versions')
        .updateMany(
          { parent: service._id },
          { $set: { 'version.screeningQuestions': rows, 'version.consentText': consent } },
          { session },
        )
  }
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))

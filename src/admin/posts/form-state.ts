import { buildFormStateHandler } from '@payloadcms/ui/utilities/buildFormState'

const SET_BY_SERVER = ['_status', 'updatedAt', 'readingTime']

/**
 * After an autosave Payload copies the saved values back into the form, sparing only the field
 * edited last, and so undoes what was typed meanwhile (payloadcms/payload#17676). Here the answer
 * to a draft's save carries no value for a field that the writer owns.
 */
export const formStateKeepingTyping: typeof buildFormStateHandler = async (args) => {
  const answer = await buildFormStateHandler(args)
  const followsDraftSave =
    args.schemaPath === 'posts' && !!args.formState && args.data?._status === 'draft'
  if (!followsDraftSave) return answer

  for (const [path, field] of Object.entries(answer.state ?? {})) {
    if (SET_BY_SERVER.includes(path)) continue
    delete field.value
    delete field.initialValue
  }
  return answer
}

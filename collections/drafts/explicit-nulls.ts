import { flattenAllFields, type Field, type FieldHook } from 'payload'

const orNull: FieldHook = ({ value }: { value?: unknown }) => value ?? null

/**
 * Makes an empty field read as null. Payload leaves it out, and a save treats a missing field as
 * unchanged, so writing an earlier copy back (a revert, a restore) would keep whatever was added since.
 */
export function withExplicitNulls(fields: Field[]) {
  for (const field of flattenAllFields({ fields })) {
    if ('fields' in field) withExplicitNulls(field.fields)
    // A null would collide in a unique index, show a hidden field's name, or mask a default.
    else if (!field.unique && !field.hidden && field.defaultValue === undefined)
      field.hooks = { ...field.hooks, afterRead: [...(field.hooks?.afterRead ?? []), orNull] }
  }
  return fields
}

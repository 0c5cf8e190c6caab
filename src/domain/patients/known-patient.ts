import * as z from 'zod/mini'

/** A patient as the desk's suggestions show them. */
export const knownPatient = z.object({
  id: z.string(),
  number: z.number(),
  fullName: z.string(),
  phone: z.string(),
  email: z.nullable(z.string()),
  alert: z.nullable(z.string()),
  sex: z.nullable(z.string()),
  age: z.nullable(z.number()),
})

export type KnownPatient = z.infer<typeof knownPatient>

/** What tells two people of one name apart. */
export const describePatient = ({
  number,
  sex,
  age,
}: Pick<KnownPatient, 'number' | 'sex' | 'age'>) =>
  [`No. ${number}`, sex !== 'other' && sex, age !== null && `age ${age}`].filter(Boolean).join(', ')

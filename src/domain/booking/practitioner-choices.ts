import { offers, SEXES, type PractitionerChoice } from '@/domain/schedule/practitioner'
import { suits, type Preference } from '@/domain/schedule/preference'

/** Whom a form offers for a service, besides anyone: only what narrows the field. */
export function practitionerChoices(
  practitioners: PractitionerChoice[],
  serviceId: string | null,
  preference: Preference,
) {
  const able = practitioners.filter((each) => offers(each, serviceId))
  const sexes = SEXES.filter((sex) => able.some((each) => each.sex === sex))
  return {
    able,
    // A choice that has been made stays in sight while it can be kept.
    sexes: sexes.filter((sex) => sexes.length > 1 || sex === preference),
    named: able.filter(({ id }) => able.length > 1 || id === preference),
    /** With no practitioners, a woman is a wish that the desk passes on. */
    canBeKept:
      !preference ||
      able.some((each) => suits(each, preference)) ||
      (practitioners.length === 0 && preference === 'woman'),
  }
}

export type PractitionerChoices = ReturnType<typeof practitionerChoices>

/** Whom a link's ?practitioner= asks for, if anyone in service suits it. */
export const linkedPreference = (practitioners: PractitionerChoice[], linked: unknown) =>
  typeof linked === 'string' && linked && practitioners.some((each) => suits(each, linked))
    ? linked
    : null

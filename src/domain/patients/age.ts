interface Born {
  birthDate?: string | null
  /** Worked out from a stated age, so it can be a year off. */
  birthYear?: number | null
}

const yearOf = (day: string) => Number(day.slice(0, 4))

export const birthYearFor = (age: number, today: string) => yearOf(today) - age

export function ageOn(today: string, { birthDate, birthYear }: Born) {
  if (!birthDate) return birthYear ? yearOf(today) - birthYear : null
  return yearOf(today) - yearOf(birthDate) - Number(today.slice(5) < birthDate.slice(5))
}

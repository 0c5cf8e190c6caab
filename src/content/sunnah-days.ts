export const MOON_SIGHTING = 'Dates may shift by a day with the sighting of the moon.'

/** Of a Sunnah day: '17th', '19th' or '21st'. */
export const ordinal = (day: number) => `${day}${day === 21 ? 'st' : 'th'}`

// Every reason for which a use case says no, and its words.
import { appointments } from './appointments'
import { bills } from './bills'
import { booking } from './booking'
import { courses } from './courses'
import { desk } from './desk'
import { money } from './money'
import { notes } from './notes'
import { patients } from './patients'
import { screening } from './screening'

export const refusals = {
  ...appointments,
  ...bills,
  ...booking,
  ...courses,
  ...desk,
  ...money,
  ...notes,
  ...patients,
  ...screening,
}

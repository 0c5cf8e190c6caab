import { ActionButton } from '@/admin/action-button'
import { seenAs } from '@/domain/appointments/appointment'

interface CourseButtonProps {
  visit: Record<'id' | 'status' | 'date' | 'time', string> & { bill?: { number: string } }
  /** The id of the course to put it on. Null takes it off. */
  course: string | null
}

const askToTakeOff = ({ bill }: CourseButtonProps['visit']) =>
  bill
    ? `Take this visit off the course? Bill ${bill.number} has only its extras. To charge for the visit, an admin must void that bill.`
    : 'Take this visit off the course? It is then paid for by itself.'

export const CourseButton = ({ visit, course }: CourseButtonProps) => (
  <ActionButton
    calls={[
      {
        method: 'PATCH',
        path: `appointments/${visit.id}`,
        data: { course, seenAs: seenAs(visit) },
      },
    ]}
    ask={course ? undefined : askToTakeOff(visit)}
    done={course ? 'The course covers this visit' : 'Taken off the course'}
  >
    {course ? 'Put on the course' : 'Take off the course'}
  </ActionButton>
)

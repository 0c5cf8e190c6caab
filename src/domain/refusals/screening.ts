import { UNANSWERED } from '@/domain/screening/form'
import { define } from './define'

export const screening = {
  noForm: define('no-form', 'NOT_FOUND', 'This booking has no health form to answer now.'),
  formLinkGone: define(
    'form-link-gone',
    'NOT_FOUND',
    'This link no longer works. Please ask the clinic for a new one.',
  ),
  formLinkUsed: define(
    'form-link-used',
    'CONFLICT',
    'This form has already been answered. To change an answer, please ask the desk.',
  ),
  formChanged: define(
    'form-changed',
    'CONFLICT',
    'The form changed while you had it open, so nothing was sent. Your answers are still here. Please read it again, answer anything new, and agree.',
  ),
  unanswered: define('unanswered', 'BAD_REQUEST', UNANSWERED, 'answers'),
  guardianNeeded: define(
    'guardian-needed',
    'BAD_REQUEST',
    'A parent or guardian must answer for a child.',
    'guardian',
  ),
  answeredTooOften: define(
    'answered-too-often',
    'TOO_MANY_REQUESTS',
    (limit: number) =>
      `This form can be sent ${limit} times in 24 hours, so these answers were not saved. Please tell the clinic what has changed.`,
  ),
  unknownAnswers: define('unknown-answers', 'NOT_FOUND', 'Those answers no longer exist.'),
}

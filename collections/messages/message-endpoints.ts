import { ObjectId } from 'mongodb'
import * as z from 'zod/mini'
import { markSentByHand } from '@/server/messages/by-hand'
import { isOverLimit, readVisitMessages } from '@/server/messages/read-visit-messages'
import { closeReplies } from '@/server/whatsapp/close-replies'
import { deskStaff } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'

export const outboxEndpoints = [
  deskEndpoint(
    'post',
    '/by-hand',
    z.object({ id: idField('message'), sent: z.boolean() }),
    (deps, _actor, { id, sent }) => markSentByHand(deps, id, sent),
    deskStaff,
  ),
  deskEndpoint(
    'get',
    '/of-visit',
    z.object({ id: idField('appointment') }),
    async (deps, _actor, { id }) => ({
      messages: await readVisitMessages(deps, id),
      overLimit: await isOverLimit(deps, new ObjectId(id)),
    }),
    deskStaff,
  ),
]

export const repliesReadEndpoint = deskEndpoint(
  'post',
  '/replies-read',
  z.object({ ids: z.array(idField('reply')), stop: z.optional(z.boolean()) }),
  closeReplies,
  deskStaff,
)

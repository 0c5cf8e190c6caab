import { ValidationError, type PayloadRequest } from 'payload'

/** The post as last published or unpublished. A hook's `originalDoc` is the newest draft instead. */
export const storedPost = async (req: PayloadRequest, id: string | undefined) =>
  id ? req.payload.findByID({ collection: 'posts', id, depth: 0, disableErrors: true, req }) : null

export const invalid = (message: string, paths: string[]) =>
  Object.assign(new ValidationError({ errors: paths.map((path) => ({ path, message })) }), {
    message,
  })

import { REST_DELETE, REST_GET, REST_PATCH, REST_POST } from '@payloadcms/next/routes'
import config from '@payload-config'
import { getDeps } from '@/app/load'
import { guardRest } from '@/server/http/guard-rest'

type Handler = ReturnType<typeof REST_POST>

const guarded =
  (handler: Handler): Handler =>
  async (request, context) =>
    guardRest(await getDeps(), request, (checked) => handler(checked, context))

export const GET = guarded(REST_GET(config))
export const POST = guarded(REST_POST(config))
export const PATCH = guarded(REST_PATCH(config))
export const DELETE = guarded(REST_DELETE(config))

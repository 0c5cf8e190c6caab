import { loadDeps } from '@/app/load'
import { handleWebhook } from '@/server/http/razorpay-routes'

export const POST = async (request: Request) => handleWebhook(await loadDeps(), request)

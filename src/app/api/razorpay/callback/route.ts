import { loadDeps } from '@/app/load'
import { handleCallback } from '@/server/http/razorpay-routes'

export const POST = async (request: Request) => handleCallback(await loadDeps(), request)

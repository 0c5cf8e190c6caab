import { getDeps } from '@/app/load'
import { handleWebhook } from '@/server/booking/razorpay-routes'

export const POST = async (request: Request) => handleWebhook(await getDeps(), request)

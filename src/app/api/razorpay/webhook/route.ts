import { getDeps } from '@/app/load'
import { handleWebhook } from '@/server/booking/razorpay/razorpay-routes'

export const POST = async (request: Request) => handleWebhook(await getDeps(), request)

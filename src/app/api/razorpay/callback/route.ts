import { getDeps } from '@/app/load'
import { handleCallback } from '@/server/booking/razorpay/razorpay-routes'

export const POST = async (request: Request) => handleCallback(await getDeps(), request)

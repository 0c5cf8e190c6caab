import { getDeps } from '@/app/load'
import { handleWhatsAppWebhook } from '@/server/whatsapp/webhook'

const handle = async (request: Request) => handleWhatsAppWebhook(await getDeps(), request)

export { handle as GET, handle as POST }

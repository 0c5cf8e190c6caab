import { getDeps } from '@/app/load'
import { handleTrpcRequest } from '@/trpc/handle-request'

const handle = async (request: Request) => handleTrpcRequest(await getDeps(), request)

export { handle as GET, handle as POST }

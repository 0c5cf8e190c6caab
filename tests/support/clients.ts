import { randomUUID } from 'node:crypto'
import { createTRPCClient, httpLink } from '@trpc/client'
import superjson from 'superjson'
import type { AppRouter } from '@/trpc/router'
import { OWNER } from './third-parties'

let addresses = 0
/** Only ever the value of a header: each visitor has an address of their own for the limits. */
export const newAddress = () => `2001:db8:${(++addresses).toString(16)}::1`

export function trpcClient(url, address = newAddress()) {
  return createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: `${url}/api/trpc`,
        transformer: superjson,
        headers: { 'X-Forwarded-For': address },
      }),
    ],
  })
}

export const bookingForm = (details) => ({
  sessionId: randomUUID(),
  fullName: 'Test Patient',
  email: 'patient@example.com',
  phone: '+919876543210',
  service: 'Unani Consultation',
  ...details,
})

export function restClient(url, headers = {}) {
  const call = (method) => async (path, data?) => {
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: {
        'X-Forwarded-For': newAddress(),
        ...(data instanceof FormData ? {} : { 'Content-Type': 'application/json' }),
        ...headers,
      },
      body: data instanceof FormData ? data : data && JSON.stringify(data),
    })
    return { status: response.status, body: await response.json().catch(() => null) }
  }
  const download = async (path) =>
    Buffer.from(await (await fetch(`${url}/api/${path}`, { headers })).arrayBuffer())
  return {
    download,
    get: call('GET'),
    post: call('POST'),
    patch: call('PATCH'),
    delete: call('DELETE'),
  }
}

export async function signIn(url, credentials = OWNER) {
  const { body } = await restClient(url).post('users/login', credentials)
  if (!body.token) throw new Error(`Could not sign in: ${JSON.stringify(body)}`)
  return restClient(url, { Authorization: `JWT ${body.token}` })
}

/** The code, message and data of a call that must be refused. */
export const refusal = (call) =>
  call.then(
    () => Promise.reject(new Error('The call was accepted')),
    (error) => ({ message: error.message, ...error.data }),
  )

export const asCallback = ({ orderId, paymentId, signature }) => ({
  razorpay_order_id: orderId,
  razorpay_payment_id: paymentId,
  razorpay_signature: signature,
})

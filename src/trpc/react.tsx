'use client'

import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { createTRPCReact } from '@trpc/react-query'
import { useState, type ReactNode } from 'react'
import { MINUTE } from '@/domain/clinic-time'
import { api, refusalOf } from './client'
import type { AppRouter } from './router'

export const trpc = createTRPCReact<AppRouter>()

const isOurMistake = (error: unknown) => (refusalOf(error)?.httpStatus ?? 500) < 500
/** The server has already waited for its database, and more tries would only delay the message. */
const isOutage = (error: unknown) => refusalOf(error)?.code === 'SERVICE_UNAVAILABLE'

const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 5 * MINUTE,
        gcTime: 10 * MINUTE,
        refetchOnWindowFocus: false,
        // Offline must end in an error that the form can show, not in a silent pause.
        networkMode: 'always',
        retry: (failures, error) => failures < 3 && !isOurMistake(error) && !isOutage(error),
      },
      mutations: { networkMode: 'always' },
    },
  })

export function TrpcProvider({ children }: { children: ReactNode }) {
  const [queryClient] = useState(createQueryClient)
  return (
    <trpc.Provider client={api} queryClient={queryClient}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
    </trpc.Provider>
  )
}

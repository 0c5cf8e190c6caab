import { useAuth } from '@payloadcms/ui'
import type { Account } from '@/domain/staff/roles'

/** Only for leaving out a button that would be refused. The server decides. */
export const useMay = (rule: (account: Account) => boolean) => rule(useAuth().user)

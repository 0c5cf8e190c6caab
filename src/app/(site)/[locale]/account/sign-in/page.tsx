import { pageMetadata } from '@/app/(site)/page-metadata'
import { FinishSignIn } from '@/features/account/finish-sign-in'

export const generateMetadata = () =>
  pageMetadata({
    path: '/account/sign-in',
    title: 'Sign In',
    description: 'Finish signing in.',
    private: true,
  })

export default FinishSignIn

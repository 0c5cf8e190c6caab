export { default, generateMetadata } from '../booking/success/page'

export const dynamic = 'force-dynamic'

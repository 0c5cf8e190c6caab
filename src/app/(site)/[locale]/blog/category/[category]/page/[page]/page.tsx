export {
  ListRoute as default,
  listMetadata as generateMetadata,
} from '@/app/(site)/[locale]/blog/list-route'

// Cached on first use, so the build needs no database.
export const generateStaticParams = () => []

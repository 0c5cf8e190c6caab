export { default, metadata } from '@/app/(site)/[locale]/blog/[slug]/not-found'

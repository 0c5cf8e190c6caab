import type { CollectionBeforeChangeHook, CollectionConfig } from 'payload'
import { follow, newAddress, oldAddress } from '@/domain/redirects'
import { isAdmin } from '@/domain/staff/roles'
import type { Redirect } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { isOwnPage, readTargets } from '@/server/http/redirects'
import { admins, editableBy, hiddenUnless } from '@collections/access'
import { cleanedText } from '@collections/fields'
import { invalid } from '@collections/posts/stored-post'
import { audited } from '@collections/staff/audit-hooks'

const refuseClash: CollectionBeforeChangeHook<Redirect> = async ({ data, originalDoc, req }) => {
  const { from, to } = data
  if (!from || !to) return
  const deps = depsFor(req.payload)
  const targets = await readTargets(deps.db)
  targets.delete(originalDoc?.from ?? '')
  if (targets.has(from)) throw invalid('The old address has a redirect already', ['from'])
  if (await isOwnPage(deps, from)) throw invalid('The site has a page at the old address', ['from'])
  if (!follow(targets.set(from, to), from))
    throw invalid('The new address leads back to the old one', ['to'])
}

export const redirects: CollectionConfig = {
  slug: 'redirects',
  labels: { singular: 'Redirect', plural: 'Redirects' },
  defaultSort: 'from',
  admin: {
    group: 'Website',
    hidden: hiddenUnless(isAdmin),
    useAsTitle: 'from',
    defaultColumns: ['from', 'to'],
    listSearchableFields: ['from', 'to'],
    description:
      'Send visitors and search engines from an address of an earlier site to its page here. A renamed post or service needs none.',
  },
  access: editableBy(admins),
  disableBulkEdit: true,
  disableDuplicate: true,
  lockDocuments: false,
  hooks: { ...audited, beforeChange: [refuseClash] },
  fields: [
    {
      ...cleanedText(
        { name: 'from', label: 'Old address', required: true, admin: { placeholder: '/about-us' } },
        oldAddress,
        'Enter an address such as /about-us, with no “?” in it',
      ),
      unique: true,
    },
    cleanedText(
      { name: 'to', label: 'New address', required: true, admin: { placeholder: '/about' } },
      (typed) => newAddress(typed, process.env.SITE_URL ?? 'http://localhost'),
      'Enter an address on this site, such as /about',
    ),
  ],
}

import type { GlobalConfig, Tab } from 'payload'
import { admins, superAdmins } from '@collections/access'
import { cleanedText } from '@collections/fields'
import { refreshSite } from '@collections/refresh-site'
import { auditSettings } from '@collections/staff/audit-hooks'
import { afterVisitTab } from './after-visit-tab'
import { brandTab } from './brand-tab'
import { wholeNumber } from './checked-fields'
import { contactTab } from './contact-tab'
import { peopleTab } from './people-tab'
import { picturesTab } from './pictures-tab'

const advertising: Tab = {
  label: 'Advertising',
  fields: [
    cleanedText(
      {
        name: 'advertisingTag',
        label: 'Google Ads conversion',
        admin: {
          description:
            'The “send_to” value of the conversion. The tag loads on the confirmation screen only.',
        },
      },
      (typed) => /AW-\d+\/[\w-]+/.exec(typed)?.[0],
      'Enter it as AW-123456789/AbCdEfG',
    ),
  ],
}

const months = (name: string, label: string) => wholeNumber({ name, label, defaultValue: 12 }, 120)

const privacy: Tab = {
  label: 'Privacy',
  fields: [
    {
      name: 'retentionMonths',
      label: 'Months to keep',
      type: 'group',
      admin: {
        description: 'Anything older is deleted for good. The privacy page shows these figures.',
      },
      fields: [
        months('abandonedPayments', 'Abandoned payments'),
        months('contactMessages', 'Contact messages'),
        months('mail', 'Sent mail'),
        {
          ...wholeNumber(
            {
              name: 'clinicalRecords',
              label: 'Clinical records, after a request for erasure',
              defaultValue: 36,
            },
            360,
          ),
          access: { update: superAdmins },
          admin: {
            description:
              'Counted from the patient’s last note, file or health form. Other patients’ records are never deleted. Only the owner changes this: have a lawyer check it.',
          },
        },
      ],
    },
  ],
}

export const clinic: GlobalConfig = {
  slug: 'clinic',
  label: 'Clinic details',
  admin: { group: 'Settings' },
  access: { read: admins, update: admins },
  hooks: { afterChange: [auditSettings, refreshSite] },
  fields: [
    {
      type: 'tabs',
      tabs: [contactTab, brandTab, peopleTab, picturesTab, afterVisitTab, advertising, privacy],
    },
    { name: 'launchReviewed', type: 'text', hasMany: true, admin: { hidden: true } },
  ],
}

import { nameKey } from '@/domain/patients/name'
import type { PrivacyMatch, PrivacySubject } from '@/domain/patients/privacy-match'
import type { Account } from '@/domain/staff/roles'
import type { Deps } from '@/server/deps'
import { formatPhone } from '@/server/phone'
import { withheldFrom } from './export-person'
import { findPerson } from './find-person'
import { planErasure, readClinicalMonths, stillToCome } from './plan-erasure'
import { contactsOf, type Identity } from './records-under'

function groupByName(identities: Identity[]) {
  const keys = new Set(identities.map(({ fullName }) => nameKey(fullName)))
  return [...keys].map((key) => {
    const same = identities.filter(({ fullName }) => nameKey(fullName) === key)
    return {
      name: same[0]?.fullName ?? '',
      contacts: contactsOf(same).map((each) => (each.includes('@') ? each : formatPhone(each))),
    }
  })
}

export async function previewPerson(
  deps: Deps,
  account: Account,
  subject: PrivacySubject,
): Promise<PrivacyMatch> {
  const found = await findPerson(deps, subject)
  const { records, matched, others } = found
  return {
    patients: records.patients.map(({ _id, fullName, number }) => ({
      id: _id.toHexString(),
      fullName,
      number,
    })),
    people: groupByName(matched),
    others: groupByName(others),
    counts: {
      appointments: records.appointments.length,
      abandonedPayments: records.abandonedPayments.length,
      waitlist: records.waitlist.length,
      checkouts: records.checkouts.length + records.sharedForms.length,
      deskPayments: records.deskPayments.length,
      messages: records.messages.length,
      consents: records.whatsAppConsents.length + records.whatsAppNumbers.length,
      mail: records.mailSent.length,
      signIns: records.signIns.length + records.signInLinks.length,
    },
    upcoming: (await stillToCome(deps, records.appointments)).map(({ _id, date, time }) => ({
      id: _id.toHexString(),
      date,
      time,
    })),
    withheld: withheldFrom(account, found),
    erasure: (await planErasure(deps, found, await readClinicalMonths(deps))).erasure,
  }
}

import { readEmail, readPinCode, wordsUpTo } from '@/domain/clinic-details/facts'
import { readFacebook, readInstagram, readMapPlace } from '@/domain/clinic-details/links'
import { readStored } from '@/domain/clinic-details/reading'
import type { Clinic } from '@/payload-types'

/** The details that a clinic must give and has not, and those stored before today's checks that fail them. */
export function unfinishedDetails(clinic: Clinic) {
  const { address, doctor } = clinic
  const needed = [
    ['name', 'Clinic name', clinic.name],
    ['tagline', 'Tagline', clinic.tagline],
    ['phone', 'Phone', clinic.phone],
    ['email', 'E-mail address', clinic.email],
    ['company', 'Company name', clinic.company],
    ['kpmeNumber', 'KPME number', clinic.kpmeNumber],
    ['address.street', 'Street', address.street],
    ['address.area', 'Area', address.area],
    ['address.city', 'City', address.city],
    ['doctor.name', 'Doctor’s name', doctor.name],
    ['doctor.registration', 'Doctor’s registration', doctor.registration],
  ] as const
  const checked = [
    ['name', 'Clinic name', clinic.name.trim(), wordsUpTo(80)],
    ['email', 'E-mail address', clinic.email, readEmail],
    ['address.postalCode', 'PIN code', address.postalCode, readPinCode],
    ['mapPlace', 'Place on the map', clinic.mapPlace?.trim(), readMapPlace],
    ['instagramUrl', 'Instagram', clinic.instagramUrl, readInstagram],
    ['facebookUrl', 'Facebook', clinic.facebookUrl, readFacebook],
  ] as const
  return {
    empty: needed.flatMap(([path, label, value]) => (value?.trim() ? [] : { path, label })),
    wrong: checked.flatMap(([path, label, value, read]) =>
      value && !readStored(value, read) ? { path, label } : [],
    ),
  }
}

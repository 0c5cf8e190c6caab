import { MEDICAL_NOTE } from '@/content/catalogue/therapy-copy'

export function MedicalNote() {
  return <p className="mt-8 max-w-2xl text-sm text-muted">{MEDICAL_NOTE}</p>
}

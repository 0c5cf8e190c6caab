import type { Payload } from 'payload'
import { brandFilePath, isWordmark } from '@/domain/brand/brand'
import { Logo } from '@/ui/clinic/logo'
import { clinicOf } from '@/admin/desk/clinic-of'

export async function BrandIcon({ payload }: { payload: Payload }) {
  const { brand } = await clinicOf(payload)
  return <img src={brandFilePath('favicon.ico', brand)} alt="" className="brand-icon" />
}

export async function BrandLogo({ payload }: { payload: Payload }) {
  const { name, brand } = await clinicOf(payload)
  return (
    <div className="brand">
      <Logo logo={brand.logo} className="brand-logo" />
      <strong className={brand.logo && isWordmark(brand.logo) ? 'visually-hidden' : undefined}>
        {name}
      </strong>
      <h1>Admin Panel</h1>
    </div>
  )
}

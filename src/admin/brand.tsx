import { Logo } from '@/ui/clinic/logo'

export const BrandIcon = () => <Logo className="brand-icon" />

export function BrandLogo({ clinicName }: { clinicName?: string }) {
  return (
    <div className="brand">
      <Logo className="brand-icon" />
      <strong>{clinicName}</strong>
      <h1>Admin Panel</h1>
    </div>
  )
}

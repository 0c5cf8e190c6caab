import { Logo } from '@/ui/logo'

export const BrandIcon = () => <Logo className="brand-icon" />

export function BrandLogo() {
  return (
    <div className="brand">
      <Logo className="brand-icon" />
      <h1>Admin Panel</h1>
    </div>
  )
}

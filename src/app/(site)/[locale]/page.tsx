import Link from 'next/link'
import { button } from '@/ui/button'
import { Picture } from '@/ui/picture'
import { Section } from '@/ui/section'

export default function HomePage() {
  return (
    <Section className="grid items-center gap-10 md:grid-cols-[3fr_2fr]">
      <div>
        <h1 className="text-hero">Traditional alternate medicine, practised with care</h1>
        <Link href="/booking" className={button('primary', 'mt-8')}>
          Book Appointment
        </Link>
      </div>
      <Picture name="hero" eager className="aspect-4/5 arch" />
    </Section>
  )
}

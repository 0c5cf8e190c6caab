import { ChevronDown, Menu as MenuIcon, X } from 'lucide-react'
import {
  LINKS_AFTER_SERVICES,
  LINKS_BEFORE_SERVICES,
  type NavLink as NavLinkData,
} from '@/content/navigation'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { BookLink } from '@/features/shell/book-link'
import { Masthead } from './masthead'
import { Menu } from './menu'
import { NavLink } from './nav-link'

const BAR_LINK =
  'rounded-full px-3.5 py-2 font-medium text-forest decoration-brass decoration-2 underline-offset-8 hover:underline aria-[current]:underline'
const LIST_LINK =
  'block rounded-lg px-3 py-2.5 wrap-anywhere text-forest hover:bg-sage aria-[current]:bg-sage'

const links = (list: NavLinkData[], className: string) =>
  list.map((link) => <NavLink key={link.href} {...link} className={className} />)

export function Header({ clinic, services }: { clinic: ClinicView; services: NavLinkData[] }) {
  return (
    <header className="sticky top-0 z-30 border-b border-line bg-ivory print:hidden">
      <div className="page-width flex min-h-16 items-center justify-between gap-3 py-1.5 lg:min-h-20">
        <Masthead clinic={clinic} />

        <nav aria-label="Main" className="hidden shrink-0 items-center lg:flex">
          {links(LINKS_BEFORE_SERVICES, BAR_LINK)}
          <Menu className="group relative">
            <summary className={`${BAR_LINK} flex list-none items-center gap-1`}>
              Services
              <ChevronDown
                aria-hidden
                size={16}
                className="transition-transform group-open:rotate-180"
              />
            </summary>
            <div className="absolute top-full left-0 mt-3 max-h-[calc(100dvh-6rem)] w-68 overflow-y-auto rounded-2xl border border-line bg-paper p-2 shadow-lift">
              {links(services, LIST_LINK)}
            </div>
          </Menu>
          {links(LINKS_AFTER_SERVICES, BAR_LINK)}
          <BookLink className={button('primary', 'ml-4')} always />
        </nav>

        <Menu className="group lg:hidden">
          <summary className="-mr-2.5 grid size-12 list-none place-items-center rounded-full text-forest">
            <span className="sr-only">Menu</span>
            <MenuIcon aria-hidden className="group-open:hidden" />
            <X aria-hidden className="hidden group-open:block" />
          </summary>
          <nav
            aria-label="Main"
            className="absolute inset-x-0 top-full max-h-[calc(100dvh-4rem)] overflow-y-auto border-y border-line bg-paper px-2 pt-3 pb-6 shadow-lift"
          >
            <div className="grid grid-cols-3 font-display text-lg">
              {links([...LINKS_BEFORE_SERVICES, ...LINKS_AFTER_SERVICES], LIST_LINK)}
            </div>
            <p className="eyebrow mx-3 mt-3 border-t border-line pt-4 pb-1">Services</p>
            {links(services, LIST_LINK)}
            <BookLink className={button('primary', 'mx-3 mt-4 w-[calc(100%-1.5rem)]')} always />
          </nav>
        </Menu>
      </div>
    </header>
  )
}

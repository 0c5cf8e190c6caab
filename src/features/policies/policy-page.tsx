import Link from 'next/link'
import { SMALL_PRINT_LINKS } from '@/content/navigation'
import { rowsOf } from '@/domain/catalogue/copy'
import type { PageProps } from '@/domain/pages/pages'
import { blocksOf } from '@/domain/pages/policy-text'
import { ContactLines } from '@/ui/clinic/contact-lines'
import { MarkedList } from '@/ui/layout/marked-list'
import { PageTop } from '@/ui/pages/page-top'

export function PolicyPage({ clinic, page }: PageProps<'terms' | 'privacy' | 'refund'>) {
  const { contact } = page.copy
  const sections = rowsOf(page.copy.sections)
    .map(({ id, title, text }) => ({ id: id ?? undefined, title, body: blocksOf(text) }))
    .filter(({ body }) => body.length > 0)
  return (
    <>
      <PageTop clinic={clinic} page={page} />
      <div className="page-width grid items-start gap-x-20 py-12 wrap-anywhere sm:py-20 lg:grid-cols-[15rem_minmax(0,40rem)]">
        <nav aria-label="On this page" className="sticky top-28 max-lg:hidden">
          <p className="eyebrow mb-3">On this page</p>
          {[...sections, { id: 'contact', title: contact.title }].map((section) => (
            <a
              key={section.id}
              href={`#${section.id ?? ''}`}
              className="block border-l border-line py-1.5 pl-4 text-muted hover:border-brass hover:text-forest"
            >
              {section.title}
            </a>
          ))}
        </nav>
        <div className="max-w-160 space-y-11">
          {sections.map((section) => (
            <section key={section.id} id={section.id} className="space-y-4">
              <h2 className="text-2xl sm:text-3xl">{section.title}</h2>
              {section.body.map((block, index) =>
                typeof block === 'string' ? (
                  <p key={index}>{block}</p>
                ) : (
                  <MarkedList key={index} items={block} />
                ),
              )}
            </section>
          ))}
          <section id="contact" className="rounded-2xl bg-sage p-6 sm:p-9">
            <h2 className="text-2xl sm:text-3xl">{contact.title}</h2>
            {contact.intro && <p className="mt-4">{contact.intro}</p>}
            <p className="mt-5 mb-1 font-semibold">
              {clinic.name}
              {clinic.company && `, a unit of ${clinic.company}`}
            </p>
            <ContactLines clinic={clinic} />
          </section>
          <nav aria-label="See also" className="flex flex-wrap gap-x-7 gap-y-2">
            {[...SMALL_PRINT_LINKS, { href: '/contact', label: 'Contact Us' }]
              .filter(({ href }) => href !== page.path)
              .map(({ href, label }) => (
                <Link key={href} href={href} className="link">
                  {label}
                </Link>
              ))}
          </nav>
        </div>
      </div>
    </>
  )
}

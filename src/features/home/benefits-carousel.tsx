import Link from 'next/link'
import { rowsOf } from '@/domain/catalogue/copy'
import type { Heading, PageCopy } from '@/domain/pages/pages'
import { CopyHeading } from '@/ui/pages/copy'
import { Carousel } from './carousel'

interface BenefitsCarouselProps {
  heading: Heading
  reasons: PageCopy<'benefits'>['reasons']
}

export function BenefitsCarousel({ heading, reasons }: BenefitsCarouselProps) {
  const benefits = rowsOf(reasons.points).filter(({ summary }) => summary)
  if (benefits.length === 0) return null
  return (
    <section className="bg-sage py-14 wrap-anywhere sm:py-24">
      <div className="page-width mb-9 sm:mb-12">
        <CopyHeading of={heading} />
      </div>
      <Carousel
        label="Benefits of Hijama"
        footer={
          <Link href="/benefits" className="link">
            All the benefits
          </Link>
        }
      >
        {/* Jar-shaped cards. A card and its gap are as wide as one arrow press scrolls. */}
        <ul className="flex">
          {benefits.map(({ id, title, summary }) => (
            <li
              key={id}
              className="flex w-[300px] flex-col items-center px-5 text-forest even:text-brass-light"
            >
              <span className="h-3.5 w-8 rounded-t-full bg-brass" />
              <span className="h-5 w-36 rounded-t-2xl rounded-b-sm bg-brass" />
              <span className="h-4 w-30 bg-current" />
              <div className="flex w-full grow rounded-t-[4rem] rounded-b-3xl bg-current px-3.5 pt-12 pb-7">
                <div className="w-full rounded-md bg-paper px-4 py-6 text-center outline -outline-offset-6 outline-brass">
                  <h3 className="grid min-h-[2lh] items-center text-xl">{title}</h3>
                  <img
                    src="/illustrations/sprig.svg"
                    alt=""
                    width={96}
                    height={24}
                    loading="lazy"
                    draggable={false}
                    className="mx-auto my-2"
                  />
                  <p className="text-[1.0625rem] leading-normal text-muted">{summary}</p>
                </div>
              </div>
            </li>
          ))}
        </ul>
      </Carousel>
    </section>
  )
}

import { linesOf } from '@/domain/catalogue/copy'
import type { PageCopy } from '@/domain/pages/pages'
import { MarkedList } from '@/ui/layout/marked-list'
import { Section } from '@/ui/layout/section'
import { CopyHeading } from '@/ui/pages/copy'

export function Cautions({ copy }: { copy: PageCopy<'benefits'>['cautions'] }) {
  return (
    <Section>
      <CopyHeading of={copy} />
      <div className="mt-10 grid overflow-hidden rounded-2xl md:grid-cols-2">
        <div className="bg-blush p-6 sm:p-10">
          <h3 className="mb-5 text-2xl text-clay">Do not have it if</h3>
          <MarkedList items={linesOf(copy.avoid)} mark="cross" />
        </div>
        <div className="bg-parchment p-6 sm:p-10">
          <h3 className="mb-5 text-2xl">Tell the doctor first if</h3>
          <MarkedList items={linesOf(copy.mention)} />
        </div>
      </div>
    </Section>
  )
}

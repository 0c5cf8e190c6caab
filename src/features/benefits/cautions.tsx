import { HIJAMA_CAUTIONS } from '@/content/hijama-benefits'
import { MarkedList } from '@/ui/layout/marked-list'
import { Section, SectionHeading } from '@/ui/layout/section'

export function Cautions() {
  return (
    <Section>
      <SectionHeading eyebrow="Your safety" title="Hijama is not for everyone">
        It does not replace your own doctor’s treatment. Keep taking what has been prescribed.
      </SectionHeading>
      <div className="mt-10 grid overflow-hidden rounded-2xl md:grid-cols-2">
        <div className="bg-blush p-6 sm:p-10">
          <h3 className="mb-5 text-2xl text-clay">Do not have it if</h3>
          <MarkedList items={HIJAMA_CAUTIONS.avoid} mark="cross" />
        </div>
        <div className="bg-parchment p-6 sm:p-10">
          <h3 className="mb-5 text-2xl">Tell the doctor first if</h3>
          <MarkedList items={HIJAMA_CAUTIONS.mention} />
        </div>
      </div>
    </Section>
  )
}

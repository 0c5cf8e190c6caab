import type { Suitability } from '@/content/catalogue/therapy-copy'
import { MarkedList } from './marked-list'

interface SuitabilityPairProps {
  lists: Suitability
  suitableTitle?: string
  notSuitableTitle?: string
}

export function SuitabilityPair({
  lists,
  suitableTitle = 'Worth asking about if',
  notSuitableTitle = 'Not for you, or not yet, if',
}: SuitabilityPairProps) {
  return (
    <div className="mt-10 grid overflow-hidden rounded-2xl md:grid-cols-2">
      <div className="bg-sage p-6 sm:p-10">
        <h3 className="mb-5 text-2xl">{suitableTitle}</h3>
        <MarkedList items={lists.suitable} mark="tick" />
      </div>
      <div className="bg-blush p-6 sm:p-10">
        <h3 className="mb-5 text-2xl text-clay">{notSuitableTitle}</h3>
        <MarkedList items={lists.notSuitable} mark="cross" />
      </div>
    </div>
  )
}

export const CARD_GRID = 'grid gap-x-8 gap-y-12 sm:grid-cols-2 lg:grid-cols-3'
export const ARTICLE_GRID =
  'page-width grid grid-cols-1 gap-y-12 lg:grid-cols-[minmax(0,42rem)_19rem] lg:justify-between lg:gap-x-14'

const BAR = 'animate-pulse rounded-md bg-line/60'
const slots = (length: number) => Array.from({ length }, (_, slot) => slot)

function CardsSkeleton({ count }: { count: number }) {
  return (
    <div className={CARD_GRID}>
      {slots(count).map((slot) => (
        <div key={slot} data-skeleton="card" className="grid gap-3">
          <div className={`${BAR} mb-2 aspect-5/4 rounded-2xl`} />
          <div className={`${BAR} h-4 w-1/3`} />
          <div className={`${BAR} h-7`} />
          <div className={`${BAR} h-16 w-5/6`} />
        </div>
      ))}
    </div>
  )
}

function HeadingSkeleton() {
  return (
    <div className="bg-parchment">
      <div className="page-width grid gap-4 py-14">
        <div className={`${BAR} h-4 w-28`} />
        <div className={`${BAR} h-12 max-w-2xl`} />
        <div className={`${BAR} h-6 w-4/5 max-w-lg`} />
      </div>
    </div>
  )
}

export function ListSkeleton() {
  return (
    <>
      <HeadingSkeleton />
      <div className="page-width py-12">
        <CardsSkeleton count={9} />
      </div>
    </>
  )
}

export function ArticleSkeleton() {
  return (
    <>
      <HeadingSkeleton />
      <div className={`${ARTICLE_GRID} py-12`}>
        <div className="grid content-start gap-4">
          {slots(10).map((slot) => (
            <div key={slot} className={`${BAR} h-4 nth-[5n]:mb-5 nth-[5n]:w-2/3`} />
          ))}
        </div>
        <div className="grid gap-4 max-lg:hidden">
          {slots(5).map((slot) => (
            <div key={slot} data-skeleton="recent" className={`${BAR} h-14`} />
          ))}
        </div>
      </div>
      <div className="page-width grid gap-x-10 gap-y-5 lg:grid-cols-3">
        {slots(3).map((slot) => (
          <div key={slot} data-skeleton="related" className={`${BAR} h-30`} />
        ))}
      </div>
    </>
  )
}

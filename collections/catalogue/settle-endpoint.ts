import * as z from 'zod/mini'
import { cleanLabel, INVALID_LABEL } from '@/domain/catalogue/service-label'
import { settlePricePair } from '@/server/catalogue/price-pairs'
import { deskEndpoint, idField } from '@collections/desk-endpoints'
import { refuse } from '@collections/errors'
import { refreshSite } from '@collections/refresh-site'

const settlement = z.object({
  id: idField('service'),
  pricePaise: z.optional(z.number('Give the price in paise.')),
  pageLabel: z.optional(z.string(INVALID_LABEL)),
  chartLabel: z.optional(z.string(INVALID_LABEL)),
})

function labelFrom(typed = '') {
  const label = cleanLabel(typed)
  if (!label) throw refuse('BAD_REQUEST', INVALID_LABEL)
  return label
}

export const settlePriceEndpoint = deskEndpoint(
  'post',
  '/settle-price',
  settlement,
  async (deps, actor, { id, pricePaise, pageLabel, chartLabel }, req) => {
    const choice =
      pricePaise === undefined
        ? { pageLabel: labelFrom(pageLabel), chartLabel: labelFrom(chartLabel) }
        : { pricePaise }
    await settlePricePair(deps, actor, { id, ...choice })
    refreshSite({ req })
  },
)

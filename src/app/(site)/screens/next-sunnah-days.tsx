import { loadDeps, loadServices } from '@/app/load'
import { SunnahDays } from '@/features/booking/sunnah-days'
import { readSunnahDays } from '@/server/schedule/read-sunnah-days'

/** For one service's page or, with no id, for the first service that marks them. */
export async function NextSunnahDays({ serviceId }: { serviceId?: string }) {
  const services = (await loadServices()).filter(({ id }) => !serviceId || id === serviceId)
  const next = await readSunnahDays(await loadDeps(), services)
  return next && <SunnahDays {...next} />
}

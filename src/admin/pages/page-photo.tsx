import { Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { clinicOf } from '@/admin/desk/clinic-of'
import { PICTURES } from '@/domain/catalogue/pictures'
import { isPageKey, PAGES } from '@/domain/pages/pages'

/** Other pages show the same picture, so it is set once, under Clinic details. */
export async function PagePhoto({ data, payload }: UIFieldServerProps) {
  const key: unknown = data.key
  const picture = isPageKey(key) && PAGES[key].picture
  if (!picture) return null
  const photo = (await clinicOf(payload)).photos[picture]
  return (
    <section className="page-photo">
      <img src={photo?.src ?? `/illustrations/${picture}.svg`} alt="" width={64} height={80} />
      <div>
        <h4>This page’s picture</h4>
        <Link href="/admin/globals/clinic?field=photos" prefetch={false}>
          {photo ? 'Change the photo' : 'Use a photo'}
        </Link>
        <p className="quiet">Under Clinic details, for “{PICTURES[picture]}”.</p>
      </div>
    </section>
  )
}

import { MapPin } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { EmbedOnRequest } from '@/ui/controls/embed-on-request'

export function ClinicMap({ clinic }: { clinic: ClinicView }) {
  return (
    <div className="relative h-96 overflow-hidden rounded-2xl bg-sage lg:col-span-2">
      <div className="lattice absolute inset-0 text-moss/40" />
      <EmbedOnRequest
        src={clinic.mapEmbedUrl}
        href={clinic.directionsUrl}
        title={`Map to ${clinic.name}`}
        className="flex flex-col items-center justify-center gap-3 px-5 text-center"
      >
        <MapPin aria-hidden size={44} strokeWidth={1.25} className="text-forest" />
        <span className="font-display text-2xl text-forest">{clinic.address.line}</span>
        <span className={button('primary', 'mt-2')}>Show the map</span>
        <span className="text-sm text-muted">It loads from Google Maps when you ask.</span>
      </EmbedOnRequest>
    </div>
  )
}

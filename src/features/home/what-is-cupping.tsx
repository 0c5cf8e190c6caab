import { linesOf, rowsOf } from '@/domain/catalogue/copy'
import type { ClinicView } from '@/domain/clinic'
import type { PageCopy } from '@/domain/pages/pages'
import { videoPlayer } from '@/domain/posts/video'
import { VideoPanel } from '@/ui/controls/video-panel'
import { Picture } from '@/ui/layout/picture'
import { Section } from '@/ui/layout/section'
import { CopyHeading, Paragraphs } from '@/ui/pages/copy'
import { Tabs } from './tabs'

const SAMPLE_VIDEOS = ['Dry cupping', 'Wet cupping', 'Aftercare'].map((title) => ({ title }))

function History({ copy }: { copy: PageCopy<'home'>['history'] }) {
  return (
    <div>
      <h3 className="text-2xl sm:text-3xl">{copy.title}</h3>
      <ol className="mt-8 grid wrap-anywhere max-lg:ml-1.5 lg:mt-10 lg:auto-cols-fr lg:grid-flow-col">
        {rowsOf(copy.points).map(({ id, when, title, text }) => (
          <li
            key={id}
            className="relative border-brass max-lg:border-l max-lg:pl-7 max-lg:not-last:pb-7 lg:border-t lg:pt-6 lg:pr-8"
          >
            <span className="absolute top-1.5 -left-1.5 size-2.75 rotate-45 bg-brass lg:-top-1.5 lg:left-0" />
            <p className="eyebrow">{when}</p>
            <h4 className="font-display text-xl text-forest">{title}</h4>
            <p className="mt-2 text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  )
}

export function WhatIsCupping({ clinic, copy }: { clinic: ClinicView; copy: PageCopy<'home'> }) {
  const videos: { title: string; youtubeId?: string }[] =
    clinic.trial && clinic.videos.length === 0 ? SAMPLE_VIDEOS : clinic.videos
  const explained = linesOf(copy.cupping.text).length > 0 || clinic.videos.length > 0
  const hasHistory = rowsOf(copy.history.points).length > 0
  if (!explained && !hasHistory) return null
  return (
    <Section className="space-y-14 sm:space-y-20">
      {explained && (
        <div className="grid items-center gap-x-16 gap-y-8 lg:grid-cols-2">
          <div>
            <CopyHeading of={copy.cupping} />
            <Paragraphs text={copy.cupping.text} className="mt-4 max-w-xl text-muted" />
          </div>
          {videos.length > 0 ? (
            <Tabs
              label="Videos about cupping"
              tabs={videos.map(({ title, youtubeId }) => ({
                title,
                panel: (
                  <VideoPanel title={title} player={videoPlayer(youtubeId)}>
                    The clinic’s own video plays here once staff add it under Clinic details.
                  </VideoPanel>
                ),
              }))}
            />
          ) : (
            <Picture
              name="dry-cupping"
              photos={clinic.photos}
              className="mx-auto aspect-4/5 max-w-64 arch lg:max-w-xs"
            />
          )}
        </div>
      )}
      {hasHistory && <History copy={copy.history} />}
    </Section>
  )
}

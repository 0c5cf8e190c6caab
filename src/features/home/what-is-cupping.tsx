import { CUPPING_HISTORY, SAMPLE_VIDEO_TITLES, WHAT_IS_CUPPING } from '@/content/home'
import type { ClinicView } from '@/domain/clinic'
import { videoPlayer } from '@/domain/posts/video'
import { Picture } from '@/ui/layout/picture'
import { Section, SectionHeading } from '@/ui/layout/section'
import { VideoPanel } from '@/ui/controls/video-panel'
import { Tabs } from './tabs'

export function WhatIsCupping({ clinic }: { clinic: ClinicView }) {
  const videos: { title: string; youtubeId?: string }[] =
    clinic.trial && clinic.videos.length === 0
      ? SAMPLE_VIDEO_TITLES.map((title) => ({ title }))
      : clinic.videos
  return (
    <Section>
      <div className="grid items-center gap-x-16 gap-y-8 lg:grid-cols-2">
        <div>
          <SectionHeading eyebrow="Before your first visit" title="What is cupping?" />
          {WHAT_IS_CUPPING.map((paragraph) => (
            <p key={paragraph} className="mt-4 max-w-xl text-muted">
              {paragraph}
            </p>
          ))}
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
      <h3 className="mt-14 text-2xl sm:mt-20 sm:text-3xl">A short history of the cup</h3>
      <ol className="mt-8 grid max-lg:ml-1.5 lg:mt-10 lg:grid-cols-4">
        {CUPPING_HISTORY.map(({ when, where, what }) => (
          <li
            key={when}
            className="relative border-brass max-lg:border-l max-lg:pl-7 max-lg:not-last:pb-7 lg:border-t lg:pt-6 lg:pr-8"
          >
            <span className="absolute top-1.5 -left-1.5 size-2.75 rotate-45 bg-brass lg:-top-1.5 lg:left-0" />
            <p className="eyebrow">{when}</p>
            <h4 className="font-display text-xl text-forest">{where}</h4>
            <p className="mt-2 text-muted">{what}</p>
          </li>
        ))}
      </ol>
    </Section>
  )
}

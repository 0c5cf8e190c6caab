import type { ComponentProps } from 'react'
import type { PageKey, PageProps } from '@/domain/pages/pages'
import { PageHero } from '@/ui/layout/page-hero'

type PageTopProps = PageProps<PageKey> & Pick<ComponentProps<typeof PageHero>, 'tone' | 'children'>

export function PageTop({ page: { path, name, picture, copy }, ...hero }: PageTopProps) {
  return (
    <PageHero
      {...hero}
      trail={[{ href: path, label: name }]}
      eyebrow={copy.hero.eyebrow}
      title={copy.hero.title}
      lead={copy.hero.intro}
      picture={picture}
    />
  )
}

'use client'

import { imageAddress } from '@/domain/posts/addresses'
import { sharingImagePath, sharingPhotoPath } from '@/domain/sharing-image'
import { useFormText } from '@/admin/fields/use-form-text'
import { useSearchText } from './use-search-text'

const clip = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).trimEnd()}…` : text

export function SearchPreview() {
  const { title, description, slug } = useSearchText()
  return (
    <figure className="link-preview">
      <figcaption>In a search result</figcaption>
      <div>
        <small>› blog › {slug}</small>
        <strong className="link-preview__link">{clip(title, 60) || 'Untitled'}</strong>
        <p>{clip(description, 160) || 'The meta description shows here.'}</p>
      </div>
    </figure>
  )
}

export function SharingPreview() {
  const search = useSearchText()
  const [social, featured] = [useFormText('socialUpload'), useFormText('featuredUpload')]
  const [socialLink, featuredLink] = [
    imageAddress(useFormText('ogImage')),
    imageAddress(useFormText('featuredImage')),
  ]
  const upload = social || (socialLink ? '' : featured)
  return (
    <figure className="link-preview link-preview--card">
      <figcaption>When it is shared</figcaption>
      {upload ? (
        <img src={sharingPhotoPath({ id: upload })} alt="" />
      ) : (
        <img src={socialLink ?? featuredLink ?? sharingImagePath('hero')} alt="" />
      )}
      <div>
        <strong>{clip(useFormText('ogTitle') || search.title, 90) || 'Untitled'}</strong>
        <p>{clip(useFormText('ogDescription') || search.description, 120)}</p>
      </div>
    </figure>
  )
}

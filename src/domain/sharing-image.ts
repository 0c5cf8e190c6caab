import type { PictureName } from './catalogue/pictures'

export const SHARING_IMAGE = { width: 1200, height: 630, type: 'image/jpeg' }

export const sharingImagePath = (picture: PictureName) => `/share/${picture}.jpg`

const SHARING_PHOTOS = '/share/photos/'

/** An upload's link preview. `updatedAt` gives a changed picture an address that no app has cached. */
export const sharingPhotoPath = ({ id, updatedAt }: { id: string; updatedAt?: string }) =>
  `${SHARING_PHOTOS}${id}.jpg${updatedAt ? `?v=${Date.parse(updatedAt)}` : ''}`

export const isSharingPhoto = (address: string) => address.startsWith(SHARING_PHOTOS)

import type { PictureName } from './catalogue/pictures'

export const SHARING_IMAGE = { width: 1200, height: 630, type: 'image/jpeg' }

export const sharingImagePath = (picture: PictureName) => `/share/${picture}.jpg`

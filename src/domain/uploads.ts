export const MOST_UPLOAD_BYTES = 15 * 1024 * 1024

/** How long a backup is kept. The privacy policy gives this figure. */
export const BACKUP_DAYS = 14

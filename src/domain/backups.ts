/** How long a backup is kept. The privacy policy gives this figure. */
export const BACKUP_DAYS = 14

/** A newest backup older than this is a fault. */
export const BACKUP_OVERDUE_DAYS = 2

import { SECOND } from '@/domain/clinic-time'

/** The wait after a page's nth question, from 2 seconds up to 30. The server adds the jitter. */
export const pollDelay = (asked: number) => Math.min(2 * SECOND * 1.4 ** asked, 30 * SECOND)

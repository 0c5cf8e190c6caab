import * as migration_20261227_115000_clean_pictures from './20261227_115000_clean_pictures'
import * as migration_20261227_115100_post_search_words from './20261227_115100_post_search_words'

export const migrations = [
  {
    up: migration_20261227_115000_clean_pictures.up,
    down: migration_20261227_115000_clean_pictures.down,
    name: '20261227_115000_clean_pictures',
  },
  {
    up: migration_20261227_115100_post_search_words.up,
    down: migration_20261227_115100_post_search_words.down,
    name: '20261227_115100_post_search_words',
  },
]

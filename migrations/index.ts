import * as migration_20261227_114000_services from './20261227_114000_services'
import * as migration_20261227_114500_dated_payments from './20261227_114500_dated_payments'
import * as migration_20261227_114600_visit_states from './20261227_114600_visit_states'
import * as migration_20261227_115000_clean_pictures from './20261227_115000_clean_pictures'
import * as migration_20261227_115100_post_search_words from './20261227_115100_post_search_words'
import * as migration_20261227_120000_search_keys from './20261227_120000_search_keys'
import * as migration_20261228_100000_pages from './20261228_100000_pages'
import * as migration_20261229_090000_patients from './20261229_090000_patients'
import * as migration_20261229_100000_health_forms from './20261229_100000_health_forms'

export const migrations = [
  {
    up: migration_20261227_114000_services.up,
    down: migration_20261227_114000_services.down,
    name: '20261227_114000_services',
  },
  {
    up: migration_20261227_114500_dated_payments.up,
    down: migration_20261227_114500_dated_payments.down,
    name: '20261227_114500_dated_payments',
  },
  {
    up: migration_20261227_114600_visit_states.up,
    down: migration_20261227_114600_visit_states.down,
    name: '20261227_114600_visit_states',
  },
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
  {
    up: migration_20261227_120000_search_keys.up,
    down: migration_20261227_120000_search_keys.down,
    name: '20261227_120000_search_keys',
  },
  {
    up: migration_20261228_100000_pages.up,
    down: migration_20261228_100000_pages.down,
    name: '20261228_100000_pages',
  },
  {
    up: migration_20261229_090000_patients.up,
    down: migration_20261229_090000_patients.down,
    name: '20261229_090000_patients',
  },
  {
    up: migration_20261229_100000_health_forms.up,
    down: migration_20261229_100000_health_forms.down,
    name: '20261229_100000_health_forms',
  },
]

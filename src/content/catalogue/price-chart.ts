export interface PriceRow {
  name: string
  paise: number
  withSteamPaise?: number
}

export interface PriceGroup {
  title: string
  rows: PriceRow[]
}

export const MASSAGE_PRICES: PriceGroup = {
  title: 'Massage and dry cupping',
  rows: [
    { name: 'Dry Cupping Massage', paise: 999_00, withSteamPaise: 1749_00 },
    { name: 'Sports Gun Massage', paise: 999_00, withSteamPaise: 1749_00 },
    { name: 'Sports Scraping', paise: 1999_00, withSteamPaise: 2749_00 },
    { name: 'Sports Combo', paise: 2499_00, withSteamPaise: 2999_00 },
    { name: 'Facial Massage', paise: 499_00 },
  ],
}

export const WET_CUPPING_PRICES: PriceGroup = {
  title: 'Wet cupping (Hijama)',
  rows: [
    { name: 'Wet Cupping', paise: 999_00 },
    { name: 'Unlimited Wet Cupping', paise: 1499_00 },
    { name: 'Unlimited Dry & Wet Cupping with Scraping', paise: 2499_00 },
    { name: 'Facial Wet Cupping', paise: 749_00 },
  ],
}

export const ADD_ON_PRICES: PriceGroup = {
  title: 'Add-ons',
  rows: [
    { name: 'Dry Cup', paise: 99_00 },
    { name: 'Wet Cup', paise: 149_00 },
  ],
}

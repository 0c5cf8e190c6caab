import { DayCell as DayCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { DayField as DayField_1b055e3a7877baeb2f9713e3e8209de0 } from '@/admin/day-field'
import { RupeesCell as RupeesCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { RupeesField as RupeesField_d1ed51b5ed809353949d245545911c98 } from '@/admin/rupees-field'
import { StatusCell as StatusCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { YesNoCell as YesNoCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { PaymentsCell as PaymentsCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { BrandIcon as BrandIcon_0a2e3c1b14ec50497c79d4122a745fd5 } from '@/admin/brand'
import { BrandLogo as BrandLogo_0a2e3c1b14ec50497c79d4122a745fd5 } from '@/admin/brand'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "@/admin/cells#DayCell": DayCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/day-field#DayField": DayField_1b055e3a7877baeb2f9713e3e8209de0,
  "@/admin/cells#RupeesCell": RupeesCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/rupees-field#RupeesField": RupeesField_d1ed51b5ed809353949d245545911c98,
  "@/admin/cells#StatusCell": StatusCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/cells#YesNoCell": YesNoCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/cells#PaymentsCell": PaymentsCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/brand#BrandIcon": BrandIcon_0a2e3c1b14ec50497c79d4122a745fd5,
  "@/admin/brand#BrandLogo": BrandLogo_0a2e3c1b14ec50497c79d4122a745fd5,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}

'use client'

export { LoadError as default } from '@/admin/load-error'

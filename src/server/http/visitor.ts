import ipaddr from 'ipaddr.js'
import type { Visitor } from '@/server/db/documents'

/** Entries to the left of the trusted proxies' own are whatever the visitor chose to send. */
export function visitorOf(headers: Headers, trustedHops: number): Visitor {
  const userAgent = headers.get('user-agent')?.slice(0, 400) ?? null
  const entries = (headers.get('x-forwarded-for') ?? '').split(',')
  const entry = (entries.at(-trustedHops) ?? entries[0] ?? '').trim()
  // Some proxies add the port.
  const host = /^\[(.+)\](:\d+)?$/.exec(entry)?.[1] ?? entry.replace(/^([\d.]+):\d+$/, '$1')
  if (!ipaddr.isValid(host)) return { key: 'unknown', ipAddress: null, userAgent }

  const address = ipaddr.process(host)
  const ipAddress = address.toString()
  const key =
    address instanceof ipaddr.IPv6
      ? `${address.parts
          .slice(0, 4)
          .map((part) => part.toString(16))
          .join(':')}::/64`
      : ipAddress
  return { key, ipAddress, userAgent }
}

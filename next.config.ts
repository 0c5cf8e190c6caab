import { withPayload } from '@payloadcms/next/withPayload'
import type { NextConfig } from 'next'
import { BRAND_FILES } from './src/domain/brand/brand'
import { SITE_LOCALE } from './src/domain/site-path'

const config = withPayload({
  poweredByHeader: false,
  agentRules: false,
  // Otherwise Next takes any folder above with a lockfile in it for the project.
  turbopack: { root: process.cwd() },
  // `npm run typecheck` does this, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Only an import loads these, and the build need not compile them.
  serverExternalPackages: ['@exodus/bytes', 'csv-parse', 'read-excel-file'],
  // Bounds how stale a cached page can be for its first visitor after a quiet spell.
  expireTime: 60,
  // Next hashes a cached page anew for each request, which took an eighth of the request's time.
  generateEtags: false,
  experimental: {
    agentUpgrade: false,
    globalNotFound: true,
    // Otherwise each unknown address under a cached route leaves a file behind.
    isrFlushToDisk: false,
    // Only `next dev` reads source maps, and a build would write 75 MB of them.
    turbopackSourceMaps: process.env.NODE_ENV !== 'production',
    // Writing it takes a fifth of the build's time, and a fresh clone never reads it back.
    turbopackFileSystemCacheForBuild: !process.env.CI,
  },
  redirects: () =>
    Promise.resolve([
      { source: '/icon.svg', destination: '/favicon.ico', permanent: false },
      { source: '/admin/dashboard', destination: '/admin', permanent: false },
      {
        source: '/admin/blog/new',
        destination: '/admin/collections/posts/create',
        permanent: false,
      },
    ]),
  // The site lives under a dynamic segment so that its pages are cached on first use, not built
  // ahead: the build then needs no database. Every path is rewritten, so /en/… is no second address.
  rewrites: () =>
    Promise.resolve({
      beforeFiles: [
        // These follow the clinic's logo and colour. The two ornaments have no green ground.
        ...BRAND_FILES.map((file) => ({ source: `/${file}`, destination: `/brand/${file}` })),
        {
          source: '/illustrations/:file((?!lattice|sprig)[a-z-]+\\.svg)',
          destination: '/brand/drawings/:file',
        },
      ],
      afterFiles: [
        { source: '/', destination: `/${SITE_LOCALE}` },
        // Next would run a route named sitemap.xml during the build.
        { source: '/sitemap.xml', destination: `/${SITE_LOCALE}/site-map` },
        { source: '/:path((?!api/|admin/|admin$).+)', destination: `/${SITE_LOCALE}/:path` },
      ],
    }),
})

const withHeaders: NextConfig = {
  ...config,
  // Payload's own headers are left out. They only choose the admin's theme, which is fixed, and their
  // Critical-CH makes a browser ask for its first page twice, which created a new post twice.
  headers: () =>
    Promise.resolve([
      // A browser keeps a permanent redirect for ever unless told otherwise, and would then loop
      // once a slug is changed back.
      {
        source: '/:section(blog|service)/:slug((?!search$)[^/]+)',
        headers: [{ key: 'Cache-Control', value: 'max-age=0, s-maxage=30' }],
      },
      {
        source: '/:path*',
        headers: [
          // An address such as /booking?treatment=… says something about the visitor's health.
          { key: 'Referrer-Policy', value: 'strict-origin' },
          { key: 'X-Content-Type-Options', value: 'nosniff' },
          { key: 'X-Frame-Options', value: 'SAMEORIGIN' },
          { key: 'Permissions-Policy', value: 'microphone=(), geolocation=()' },
        ],
      },
    ]),
}

export default withHeaders

import { expect, test, useNewClinic } from '../../support/browser'

useNewClinic()

test('a broken address is a 4xx on every kind of route', async ({ site }) => {
  const cutKannada = encodeURIComponent('ಹಿಜಾಮಾ').slice(0, -3)
  const pages = ['', '/blog', '/blog/category', '/blog/page', '/service', '/share', '/admin']
  const routes = ['/api', '/api/posts', '/api/media/file', '/api/trpc', '/api/auth']
  const files = ['/illustrations', '/_next/static']
  const wrong = {}
  for (const base of [...pages, ...routes, ...files])
    for (const end of ['%ff', '%', '%00', cutKannada]) {
      const { status } = await fetch(`${site.url}${base}/${end}`)
      if (status < 400 || status >= 500) wrong[`${base}/${end}`] = status
    }
  for (const path of ['/blog/search?q=%ff', '/blog/search?q=a%00b', '/booking?treatment=%E0%B2']) {
    const { status } = await fetch(`${site.url}${path}`)
    if (status >= 500) wrong[path] = status
  }
  expect(wrong).toEqual({})

  const cut = await fetch(`${site.url}/blog/${cutKannada}`)
  expect([cut.status, await cut.text()]).toEqual([404, expect.stringContaining('href="/booking"')])
  expect((await fetch(`${site.url}/api/media/file/nope.webp`)).status).toBe(404)
})

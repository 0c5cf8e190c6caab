import { NextRequest } from 'next/server'
import { expect, test } from 'vitest'
import { proxy } from '@/proxy'
import { openClinic } from '../../support/clinic'
import { publishable } from '../../support/posts'

const { staff, url } = await openClinic()
const add = (from, to) => staff.post('redirects', { from, to })
async function answerTo(path) {
  const { status, headers } = await proxy(new NextRequest(`https://clinic.example${path}`))
  return status === 308 ? headers.get('location').replace('https://clinic.example', '') : null
}

test('an old address leads to its page, with a campaign’s tags, until the redirect is deleted', async () => {
  const { doc } = (await add('https://www.old.example/About Us/', `${url}/about#doctor`)).body
  await add('حجامہ.html', 'services')
  expect(await answerTo('/About%20Us?gclid=1&to=//example.com')).toBe(
    '/about?gclid=1&to=%2F%2Fexample.com#doctor',
  )
  expect(await answerTo(encodeURI('/حجامہ.html'))).toBe('/services')
  expect(await answerTo('/about')).toBeNull()
  await staff.delete(`redirects/${doc.id}`)
  expect(await answerTo('/About%20Us')).toBeNull()
})

test.each([
  ['/c', '/a?x=1', 'leads back'],
  ['/d', '/d/', 'leads back'],
  ['/a', '/about', 'redirect already'],
  ['/about', '/contact', 'has a page'],
  ['/admin/login', '/', 'has a page'],
  ['/index.php?p=3', '/', 'with no “?”'],
  ...[
    'https://example.com/',
    '//example.com',
    '/\\example.com',
    '/.//example.com',
    '/%5Cexample.com',
    'javascript:alert(1)',
  ].map((to) => ['/d', to, 'on this site']),
])('%s to %s is refused', async (from, to, words) => {
  await add('/a', '/b')
  await add('/b', '/c')
  const { status, body } = await add(from, to)
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(words)])
})

test('a post that later takes the address wins', async () => {
  await add('/blog/cups', '/blog')
  expect(await answerTo('/blog/cups')).toBe('/blog')
  await staff.post('posts', publishable('Cups'))
  expect(await answerTo('/blog/cups')).toBeNull()
})

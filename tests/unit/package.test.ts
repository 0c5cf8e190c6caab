import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { shell } from '../support/npm'

test('the package lays out the whole project, lockfile and all, and never over other files', async () => {
  const folder = mkdtempSync(`${process.env.TEST_SCRATCH}/package-`)
  expect(await shell('npm', ['pack', '--silent', '--pack-destination', folder])).toMatchObject({
    code: 0,
  })
  await shell('tar', ['-xzf', ...readdirSync(folder)], {}, folder)
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'))
  const tadbeer = (...args) => shell(path.join(folder, 'package', bin.tadbeer), args, {}, folder)

  expect(await tadbeer('my clinic')).toMatchObject({ code: 0 })
  const site = path.join(folder, 'my clinic')
  // A site that was itself laid out has no repository to list its files.
  const tracked = existsSync('.git')
    ? (await shell('git', ['ls-files'])).output.trim().split('\n')
    : []
  const needed = ['.gitignore', 'Dockerfile', 'src/proxy.ts', ...tracked]
  expect(needed.filter((file) => !existsSync(path.join(site, file)))).toEqual([])
  expect(readFileSync(`${site}/package-lock.json`, 'utf8')).toBe(
    readFileSync('package-lock.json', 'utf8'),
  )

  expect(await tadbeer('my clinic')).toEqual({
    code: 1,
    output: expect.stringContaining('already has files'),
  })
  expect(await tadbeer()).toEqual({ code: 1, output: expect.stringContaining('Usage') })
})

import { readFileSync } from 'node:fs'
import { satisfies } from 'semver'
import { expect, test } from 'vitest'

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))

test.each(['20.19.0', '22.13.0', '24.0.0'])('Node %s installs with no engine warning', (node) => {
  const unsupported = Object.entries(packages).filter(
    ([, { engines, optional }]) => !optional && !satisfies(node, engines?.node ?? '*'),
  )
  expect(unsupported.map(([name]) => name)).toEqual([])
})

import { existsSync } from 'node:fs'
import { chromium } from 'playwright'
import which from 'which'
import { run, step } from './run'

type Build = 'chromium' | 'chromium-headless-shell'

function installed(preferred: Build) {
  const onPath = [preferred, 'chromium', 'chromium-browser', 'google-chrome'].map((name) =>
    which.sync(name, { nothrow: true }),
  )
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  )
}

export async function findChromium(preferred: Build) {
  if (!installed(preferred)) {
    step('Fetching Chromium (once)')
    await run(process.execPath, [
      'node_modules/playwright/cli.js',
      'install',
      '--no-shell',
      'chromium',
    ]).catch(async (error: unknown) => {
      if (process.getuid?.() !== 0) throw error
      await run('apt-get', ['update', '-qq'])
      // What Debian recommends with it is half a desktop, of which only the fonts matter.
      const packages = ['--no-install-recommends', preferred, 'fonts-liberation']
      await run('apt-get', ['install', '-y', '-qq', ...packages], { quiet: true })
    })
  }
  const file = installed(preferred)
  if (!file) throw new Error('No Chromium was found. Install it, or name it in CHROMIUM_PATH.')
  return file
}

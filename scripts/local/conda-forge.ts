import { existsSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import which from 'which'
import { run, step } from './run'

export const CACHE = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'),
  'tadbeer',
)

/** A program on PATH, else from conda-forge's package of it. */
export const findProgram = async (program: string, name: string, version: string) =>
  which.sync(program, { nothrow: true }) ?? (await fromCondaForge(program, name, version))

/** Fetched once. Undefined if there is no conda. */
export async function fromCondaForge(program: string, name: string, version: string) {
  const prefix = path.join(CACHE, `${name}-${version}`)
  // Written last, so that an install that was cut short is done again.
  const complete = path.join(prefix, '.complete')
  if (!existsSync(complete)) {
    const conda = ['micromamba', 'mamba', 'conda']
      .map((each) => which.sync(each, { nothrow: true }))
      .find(Boolean)
    if (!conda) return undefined
    step(`Fetching ${name} ${version} from conda-forge (once)`)
    await run(conda, [
      ...['create', '--yes', '--quiet', '--prefix', prefix],
      ...['--override-channels', '--channel', 'conda-forge', `${name}=${version}`],
    ])
    writeFileSync(complete, '')
  }
  return path.join(prefix, 'bin', program)
}

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { findProgram } from '@scripts/local/conda-forge'
import { launch, stop } from '@scripts/local/run'
import { freePort } from './free-port'

export const caddy = await findProgram('caddy', 'caddy', '2')

/** A Caddyfile in front of local ports, with certificates from an authority of its own. */
export async function startCaddy(
  siteUrl,
  appPort,
  caddyfile = readFileSync('deploy/Caddyfile', 'utf8'),
) {
  const home = mkdtempSync(`${process.env.TEST_SCRATCH}/caddy-`)
  const local = [
    ...['admin off', 'default_bind 127.0.0.1', `http_port ${await freePort()}`],
    ...['local_certs', 'skip_install_trust', `storage file_system ${home}/ca`],
  ]
  writeFileSync(
    `${home}/Caddyfile`,
    caddyfile.replace('admin off', '').replace(/^{$/m, `{\n${local.join('\n')}`),
  )
  const proxy = launch('sh', ['deploy/caddy.sh', 'run', '--config', `${home}/Caddyfile`], {
    stdio: 'ignore',
    env: {
      ...{ PATH: `${path.dirname(caddy)}:${process.env.PATH}`, HOME: home },
      ...{ SITE_URL: siteUrl, APP_HOST: 'localhost', APP_PORT: appPort },
    },
  })
  return {
    authority: () => readFileSync(`${home}/ca/pki/authorities/local/root.crt`),
    stop: () => stop(proxy),
  }
}

import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import next from '@next/eslint-plugin-next'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

const LAYERS = ['app', 'features', 'admin', 'ui', 'content', 'domain', 'trpc', 'server', 'emails']

const noConfig = {
  regex: '^@payload-config$|^@collections/',
  message: 'Take Payload as an argument.',
}
const noGetPayload = {
  regex: '^payload$',
  importNames: ['getPayload'],
  message: 'Use req.payload.',
}
const noRazorpay = { regex: '^razorpay', message: 'Use server/gateways/razorpay.' }
const noParent = { regex: '^\\.\\./', message: 'Use an @/ path, so that the layer shows.' }
const noScripts = { regex: '^@scripts/', message: 'The app does not depend on its local helpers.' }
const everywhere = [noConfig, noGetPayload, noRazorpay, noParent, noScripts]

/** Lets `files` import from the `allowed` layers (or from a single module of one) and no other. */
function layer(files, allowed, others = everywhere) {
  const forbidden = {
    regex: `^@/(?!(${allowed.join('|')})(/|$))(${LAYERS.join('|')})/`,
    message: `Imports go one way. Allowed here: ${allowed.join(', ')}.`,
  }
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [forbidden, ...others] }] },
  }
}

const typeOnly = (regex) => ({ regex, allowTypeImports: true, message: 'As a type only.' })
const belowServer = ['server', 'emails', 'content', 'domain']
const belowUi = ['ui', 'content', 'domain']

/** The folders of `server`, from the bottom. Each imports only itself and those before it. */
const SERVER_FOLDERS = [
  ...['gateways', 'db', 'audit', 'media', 'catalogue', 'schedule', 'clinic', 'pages', 'posts'],
  ...[
    'messages',
    'money',
    'patients',
    'notes',
    'screening',
    'http',
    'appointments',
    'booking',
    'account',
    'desk',
  ],
  ...['privacy', 'sweep', 'startup'],
]
const SERVER_ROOT_FILES = ['deps', 'limits', 'logging', 'phone', 'settings']

/** A folder that is missing from the list may import no other, and none may import it. */
function serverFolder(name, files = [`src/server/${name}/**`], others = everywhere) {
  const below = [...SERVER_ROOT_FILES, ...SERVER_FOLDERS.slice(0, SERVER_FOLDERS.indexOf(name) + 1)]
  return layer(
    files,
    [...below.map((each) => `server/${each}`), 'emails', 'content', 'domain'],
    others,
  )
}

const foldersIn = (path) =>
  readdirSync(`${import.meta.dirname}/${path}`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)

export default defineConfig(
  globalIgnores([
    '.next',
    '.data',
    'packed',
    'test-results',
    'next-env.d.ts',
    'src/payload-types.ts',
    '**/importMap.js',
  ]),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}', 'scripts/**/*.{js,mjs}'],
    ignores: ['tests/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off',
      // It flags a whole union for one deprecated member, as in most of Payload's hook and field types.
      '@typescript-eslint/no-deprecated': 'off',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['tests/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
    // Drawings are SVG, and Payload has already resized uploads.
    rules: { '@next/next/no-img-element': 'off' },
  },
  layer(['src/app/**', 'src/instrumentation.ts', 'src/proxy.ts'], LAYERS, [noRazorpay, noScripts]),
  ...foldersIn('src/features').map((name) =>
    layer(
      [`src/features/${name}/**`],
      [`features/${name}`, 'trpc/client', 'trpc/react', ...belowUi],
    ),
  ),
  layer(['src/admin/**'], ['admin', 'server', ...belowUi]),
  layer(['src/ui/**'], belowUi),
  layer(['src/trpc/**'], ['trpc', ...belowServer]),
  layer(
    ['src/trpc/client.ts', 'src/trpc/react.tsx'],
    ['trpc', 'domain'],
    [...everywhere, typeOnly('router$')],
  ),
  serverFolder('db', ['src/server/*.ts']),
  ...foldersIn('src/server').map((name) => serverFolder(name)),
  serverFolder(
    'gateways',
    ['src/server/gateways/razorpay.ts'],
    everywhere.filter((rule) => rule !== noRazorpay),
  ),
  layer(['src/emails/**'], ['emails', 'content', 'domain']),
  layer(['src/content/**'], ['content', 'domain']),
  layer(['src/domain/**'], ['domain']),
  layer(['collections/**'], belowServer, [noGetPayload, noRazorpay, noParent, noScripts]),
)

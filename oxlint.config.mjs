import { readdirSync } from 'node:fs'
import { defineConfig } from 'oxlint'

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
    group: [
      ...LAYERS.map((name) => `@/${name}/**`),
      ...allowed.flatMap((name) => [`!@/${name}`, `!@/${name}/**`]),
    ],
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
  ...['messages', 'money', 'patients', 'notes', 'screening', 'http'],
  ...[
    'appointments',
    'whatsapp',
    'courses',
    'waitlist',
    'aftercare',
    'booking',
    'account',
    'desk',
    'reports',
    'privacy',
    'import',
    'sweep',
    'startup',
  ],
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

/** Sets a plugin's rules, given as words. */
const rules = (plugin, names, level = 'error') =>
  Object.fromEntries(names.match(/\S+/g).map((name) => [`${plugin}/${name}`, level]))

const BASIC_RULES = {
  ...rules(
    'eslint',
    `no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
    no-regex-spaces no-unexpected-multiline no-useless-constructor no-var prefer-const
    prefer-rest-params prefer-spread`,
  ),
  ...rules(
    'typescript',
    `ban-ts-comment no-empty-object-type no-explicit-any no-namespace no-require-imports
    no-unnecessary-type-constraint no-unsafe-function-type`,
  ),
}

const STRICT_RULES = {
  ...rules(
    'typescript',
    `consistent-type-imports no-dynamic-delete no-extraneous-class no-invalid-void-type
    no-misused-promises no-non-null-assertion no-unnecessary-boolean-literal-compare
    no-unnecessary-condition no-unnecessary-template-expression no-unnecessary-type-arguments
    no-unnecessary-type-assertion no-unnecessary-type-conversion no-unnecessary-type-parameters
    no-unsafe-argument no-unsafe-assignment no-unsafe-call no-unsafe-enum-comparison
    no-unsafe-member-access no-unsafe-return only-throw-error prefer-promise-reject-errors
    prefer-reduce-type-parameter require-await unified-signatures
    use-unknown-in-catch-callback-variable`,
  ),
  'typescript/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
  'typescript/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
  'typescript/restrict-plus-operands': ['error', { allowAny: false, allowNullish: false }],
  'typescript/restrict-template-expressions': [
    'error',
    { allowAny: false, allowBoolean: false, allowNullish: false },
  ],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
}

/** These need types, which the tests do without. */
const OFF_IN_TESTS = `await-thenable no-base-to-string no-misused-spread no-useless-default-assignment
  require-array-sort-compare restrict-template-expressions unbound-method`

const layers = [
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
]

export default defineConfig({
  options: { typeAware: true, denyWarnings: true, reportUnusedDisableDirectives: 'error' },
  ignorePatterns: ['src/payload-types.ts', '**/importMap.js'],
  plugins: ['typescript', 'react', 'nextjs'],
  categories: { correctness: 'error' },
  rules: {
    ...BASIC_RULES,
    // Drawings are SVG, and Payload has already resized uploads.
    'nextjs/no-img-element': 'off',
  },
  overrides: [
    { files: ['**/*.{ts,tsx}', 'scripts/**'], excludeFiles: ['tests/**'], rules: STRICT_RULES },
    { files: ['src/**'], rules: rules('react', 'rules-of-hooks unsupported-syntax') },
    { files: ['tests/**'], rules: rules('typescript', OFF_IN_TESTS, 'off') },
    ...layers,
  ],
})

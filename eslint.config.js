import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** For each folder of the library, the only other folders that it may import. */
const mayImport = {
  locales: [],
  'model/protocol': [],
  question: ['model/protocol'],
  reader: ['locales', 'model/protocol', 'question', 'reader/text'],
  'reader/turns': ['locales', 'model/protocol', 'question', 'reader/text', 'session'],
  'reader/form': ['locales', 'model/protocol', 'question', 'reader/text', 'session'],
  'reader/full': ['locales', 'model/protocol', 'question', 'reader/text', 'session'],
  'reader/text': ['locales'],
  gate: ['locales', 'model/protocol', 'reader/text'],
  session: ['locales', 'model/protocol', 'question', 'reader'],
  react: ['locales', 'question', 'session'],
  markdown: ['model/protocol', 'question'],
  'model/similarity': ['locales', 'model/protocol', 'reader/text'],
  'model/server': ['locales', 'model/protocol', 'question', 'reader/text'],
  bridge: ['locales', 'model/protocol', 'question', 'session'],
  'bridge/react': ['session', 'react', 'bridge'],
  adapters: ['locales', 'question', 'session', 'react', 'model/server', 'markdown', 'bridge', 'bridge/react'],
}

const oneWayImports = Object.entries(mayImport).map(([folder, allowed]) => {
  const others = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other))
  // An allowed folder may lie inside one that is not.
  const exceptions = allowed.length ? `(?!(${allowed.join('|')})(/|$))` : ''
  const patterns = [
    {
      regex: `^(\\.\\./)+${exceptions}(${[...others, 'core', 'index'].join('|')})(/|$)`,
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...(folder === 'model/server' ? [] : [{ regex: '^zod', message: 'zod belongs to the server entry.' }]),
    ...(folder === 'markdown' ? [] : [{ regex: '^marked', message: 'marked belongs to the markdown entry.' }]),
    ...(['react', 'bridge/react', 'adapters'].includes(folder)
      ? []
      : [{ regex: '^react', message: 'The core has no React.' }]),
  ]
  return {
    files: [`packages/clarify-kit/src/${folder}/**`],
    ignores: ['**/*.{test,stories}.*', '**/testing/**', '**/*.{css,json}'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }
})

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', '**/storybook-static', '**/test-results', '**/next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  oneWayImports,
)

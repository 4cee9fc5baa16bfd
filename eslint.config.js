import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** For each folder of the library, the only other folders that it may import. */
const mayImport = {
  text: ['locales'],
  locales: [],
  protocol: [],
  interpret: ['text', 'locales', 'protocol'],
  context: ['text', 'locales', 'protocol', 'interpret'],
  gate: ['text', 'locales', 'protocol'],
  session: ['text', 'locales', 'protocol', 'interpret', 'context'],
  react: ['locales', 'interpret', 'session'],
  markdown: ['protocol', 'interpret'],
  similarity: ['text', 'locales', 'protocol'],
  server: ['protocol'],
  bridge: ['locales', 'protocol', 'interpret', 'session'],
  'bridge/react': ['session', 'react', 'bridge'],
  adapters: ['locales', 'interpret', 'session', 'react', 'server', 'bridge', 'bridge/react'],
}

const oneWayImports = Object.entries(mayImport).map(([folder, allowed]) => {
  const others = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other))
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...others, 'core', 'index'].join('|')})(/|$)`,
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...(folder === 'session'
      ? [{ regex: '/interpret/', message: 'The session knows the reader by its index alone.' }]
      : []),
    ...(folder === 'server' ? [] : [{ regex: '^zod', message: 'zod belongs to the server entry.' }]),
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

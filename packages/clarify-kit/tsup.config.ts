import { existsSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { defineConfig } from 'tsup'

const entry = {
  index: 'src/index.ts',
  core: 'src/core.ts',
  server: 'src/server/index.ts',
  'ai-sdk': 'src/adapters/ai-sdk/index.ts',
  'assistant-ui': 'src/adapters/assistant-ui/index.ts',
  mcp: 'src/adapters/mcp/index.ts',
  'locales/es': 'src/locales/es/index.ts',
  'locales/de': 'src/locales/de/index.ts',
  'locales/ja': 'src/locales/ja/index.ts',
}

// `treeshake` stays off, and so does `splitting` for CJS: either one loses the "use client" directive.
export default defineConfig({
  entry: Object.fromEntries(Object.entries(entry).filter(([, file]) => existsSync(file))),
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  onSuccess: async () => {
    if (existsSync('src/react/styles.css')) await copyFile('src/react/styles.css', 'dist/styles.css')
  },
})

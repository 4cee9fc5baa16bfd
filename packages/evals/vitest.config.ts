import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const sourceOf = (path: string) => fileURLToPath(new URL(`../clarify-kit/src/${path}`, import.meta.url))

/** It needs a 135 MB install, so `npm run evals:peers` runs it after that. */
const BOT_FRAMEWORK = 'src/contenders/bot-framework.test.ts'

export default defineConfig(({ mode }) => ({
  // The library's source, as the command reads it, so that the tests need no build.
  resolve: {
    alias: { 'clarify-kit/core': sourceOf('core.ts'), 'clarify-kit/similarity': sourceOf('model/similarity') },
  },
  // Some tests start the command in a process of its own, which is slow on a busy machine.
  test: {
    testTimeout: 120_000,
    ...(mode === 'peers' ? { include: [BOT_FRAMEWORK] } : { include: ['src/**/*.test.ts'], exclude: [BOT_FRAMEWORK] }),
  },
}))

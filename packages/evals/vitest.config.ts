import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The library's source, as the command reads it, so that the tests need no build.
  resolve: { alias: { 'clarify-kit/core': fileURLToPath(new URL('../clarify-kit/src/core.ts', import.meta.url)) } },
  // Some tests start the command in a process of its own, which is slow on a busy machine.
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
})

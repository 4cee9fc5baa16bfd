import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const sourceOf = (path: string) => fileURLToPath(new URL(`../clarify-kit/src/${path}`, import.meta.url))

export default defineConfig({
  // The library's source, as the command reads it, so that the tests need no build.
  resolve: { alias: { 'clarify-kit/core': sourceOf('core.ts'), 'clarify-kit/similarity': sourceOf('similarity') } },
  // Some tests start the command in a process of its own, which is slow on a busy machine.
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
})

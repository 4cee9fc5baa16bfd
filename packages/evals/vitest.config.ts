import { defineConfig } from 'vitest/config'

// Some tests start the command in a process of its own, which is slow on a busy machine.
export default defineConfig({ test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 } })

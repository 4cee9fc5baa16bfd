import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      // The property tests take a second or two, and several times that on a busy machine.
      { test: { name: 'node', testTimeout: 60_000, include: ['src/**/*.test.ts', 'test/**/*.test.ts'] } },
      {
        test: {
          name: 'dom',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'src/react/testing/setup.ts',
        },
      },
    ],
  },
})

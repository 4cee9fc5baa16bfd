import { defineConfig } from 'vitest/config'

const react = '../clarify-kit/src/react'

export default defineConfig({
  // The library's source and tests get this package's copies.
  resolve: { dedupe: ['react', 'react-dom', '@testing-library/react'] },
  server: { fs: { allow: ['../..'] } },
  test: {
    projects: [
      { extends: true, test: { name: 'node', include: [`${react}/**/*.test.ts`] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: [`${react}/**/*.test.tsx`],
          environment: 'jsdom',
          setupFiles: `${react}/testing/setup.ts`,
        },
      },
    ],
    provide: { reactMajor: '18' },
  },
})

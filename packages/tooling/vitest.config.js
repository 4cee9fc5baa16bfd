import { defineConfig } from 'vitest/config'

const react = '../clarify-kit/src/react'

/** Runs some of the library's tests again, with this package's copy of React. */
const onReact18 = (test) => ({
  resolve: { dedupe: ['react', 'react-dom', '@testing-library/react'] },
  server: { fs: { allow: ['../..'] } },
  test: { ...test, provide: { reactMajor: '18' } },
})

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'tooling', include: ['*.test.js'] } },
      onReact18({ name: 'react-18 node', include: [`${react}/**/*.test.ts`] }),
      onReact18({
        name: 'react-18 dom',
        include: [`${react}/**/*.test.tsx`],
        environment: 'jsdom',
        setupFiles: `${react}/testing/setup.ts`,
      }),
    ],
  },
})

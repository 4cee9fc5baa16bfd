import manifest from './package.json' with { type: 'json' }

const source = '../clarify-kit/src'

export default {
  // The library's source and tests get this package's copies.
  resolve: { dedupe: Object.keys(manifest.devDependencies) },
  server: { fs: { allow: ['../..'] } },
  test: {
    include: ['*.test.tsx', `${source}/adapters/ai-sdk/*.test.tsx`],
    environment: 'jsdom',
    setupFiles: `${source}/react/testing/setup.ts`,
    provide: { aiMajor: '7' },
  },
}

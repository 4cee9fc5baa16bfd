import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { library } from './paths.js'

const react = '../clarify-kit/src/react'

/** Runs some of the library's tests again, with this package's copy of React. */
const onReact18 = (test) => ({
  resolve: { dedupe: ['react', 'react-dom', '@testing-library/react'] },
  server: { fs: { allow: ['../..'] } },
  test: { ...test, provide: { reactMajor: '18' } },
})

/** Which built entry has what a source file exports. */
const BUILT = {
  'session/eager.ts': 'core',
  'session/snapshot/index.ts': 'core',
  'session/to-text.ts': 'core',
  'locales/es/index.ts': 'locales/es',
  'locales/de/index.ts': 'locales/de',
  'locales/ja/index.ts': 'locales/ja',
}

/** The build renames and inlines, so the session's tests run again on what it has made. */
const onBuild = {
  name: 'on-build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!/\.test\.|testing/.test(importer)) return
    const resolved = await this.resolve(source, importer)
    const entry = BUILT[resolved?.id.split('/clarify-kit/src/').at(-1)]
    return entry ? join(library, `dist/${entry}.js`) : resolved
  },
}

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'tooling', include: ['*.test.js'] } },
      {
        plugins: [onBuild],
        test: {
          name: 'built',
          testTimeout: 60_000,
          exclude: ['../**/{*properties,nothing-lost,loading}.test.ts'],
          include: ['../clarify-kit/src/{session,reader/form}/*.test.ts'],
        },
      },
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

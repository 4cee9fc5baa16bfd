import { copyFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { defineConfig, type Options } from 'tsup'
import { copyMarkedIntoCjs, isCommonJs, toCommonJs } from './build/commonjs'
import {
  BRIDGE_PROPERTIES,
  SESSION_PROPERTIES,
  compress,
  joinPhrases,
  PRIVATE_PROPERTIES,
  shrinkBridge,
  shrinkRules,
  shrinkSession,
} from './build/shrink'
import entries from './entries.json'

// The client half is built as a file of its own, and reached only through the ai-sdk entry.
const entry = { ...entries, 'ai-sdk/client': 'src/adapters/ai-sdk/client.ts' }

/**
 * Leaves the ai-sdk entry a list of re-exports from its two halves. Bundled into one file, the hook would lose its
 * "use client" directive, and neither side could drop the other's imports.
 */
const keepHalvesApart: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-halves-apart',
  setup(build) {
    const extension = isCommonJs(build) ? 'cjs' : 'js'
    build.onResolve({ filter: /^\.\/(client|server)$/ }, ({ path, importer }) =>
      importer === resolve(entry['ai-sdk']) ? { path: `./ai-sdk/${path.slice(2)}.${extension}`, external: true } : null,
    )
  },
}

/**
 * Next.js takes or leaves a file whole. As entries of their own, these become files of their own, so an app that imports
 * `saveSession` or `clarifyTool` beside a hook does not get the reader up front.
 */
const APART = [
  'reader/chat/build',
  'reader/explain',
  'reader/interpret',
  'gate/reflect',
  'locales/extend',
  'model/protocol/http-resolver',
  'session/snapshot/index',
  'session/eager',
  'bridge/create',
  'bridge/tool',
]

const parts = Object.fromEntries(APART.map((path) => [`parts/${path.replaceAll('/', '-')}`, `src/${path}.ts`]))

/** No chunk has a side effect, and bundlers warn of each import that esbuild leaves in for one. */
const dropBareImports: NonNullable<Options['plugins']>[number] = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "[./]+chunk-\w+\.c?js";\n/gm, '') }),
}

// `treeshake` stays off, and so does tsup's own `splitting` for CJS: either one loses the "use client" directive.
export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  esbuildPlugins: [keepHalvesApart, copyMarkedIntoCjs, shrinkRules, shrinkSession, shrinkBridge, joinPhrases],
  esbuildOptions(options) {
    // esbuild splits only ESM, so CommonJS is built as that too, and converted last.
    options.format = 'esm'
    options.splitting = true
    options.entryPoints = { ...options.entryPoints, ...parts }
    // `shortenNames` marks more with a `$`.
    options.mangleProps = new RegExp(
      `^(${[...PRIVATE_PROPERTIES, ...SESSION_PROPERTIES, ...BRIDGE_PROPERTIES].join('|')})$|\\$$`,
    )
  },
  plugins: [dropBareImports, compress, toCommonJs],
  noExternal: ['marked'],
  dts: true,
  clean: true,
  onSuccess: () => copyFile('src/react/styles.css', 'dist/styles.css'),
})

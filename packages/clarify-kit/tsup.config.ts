import { copyFile, readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { defineConfig, type Options } from 'tsup'
import { compress, joinPhrases, PRIVATE_PROPERTIES, shrinkRules } from './build/shrink'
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
    const extension = build.initialOptions.format === 'cjs' ? 'cjs' : 'js'
    build.onResolve({ filter: /^\.\/(client|server)$/ }, ({ path, importer }) =>
      importer === resolve(entry['ai-sdk']) ? { path: `./ai-sdk/${path.slice(2)}.${extension}`, external: true } : null,
    )
  },
}

/** marked is ESM only, which `require` cannot load before Node 20.19. So CJS gets a copy, with its licence. */
const copyMarkedIntoCjs: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'copy-marked-into-cjs',
  setup(build) {
    build.onResolve({ filter: /^marked$/ }, () => (build.initialOptions.format === 'cjs' ? null : { external: true }))
    build.onLoad({ filter: /marked\.esm\.js$/ }, async ({ path }) => {
      const licence = await readFile(resolve(path, '../../LICENSE'), 'utf8')
      return { contents: `/*!\n${licence}*/\n${await readFile(path, 'utf8')}` }
    })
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

const keepExportsApart: NonNullable<Options['esbuildOptions']> = (options, { format }) => {
  const parts = APART.map((path) => [`parts/${path.replaceAll('/', '-')}`, `src/${path}.ts`])
  if (format === 'esm') options.entryPoints = { ...options.entryPoints, ...Object.fromEntries(parts) }
}

/** No chunk has a side effect, and bundlers warn of each import that esbuild leaves in for one. */
const dropBareImports: NonNullable<Options['plugins']>[number] = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "[./]+chunk-\w+\.js";\n/gm, '') }),
}

// `treeshake` stays off, and so does `splitting` for CJS: either one loses the "use client" directive.
export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  esbuildPlugins: [keepHalvesApart, copyMarkedIntoCjs, shrinkRules, joinPhrases],
  esbuildOptions(options, context) {
    keepExportsApart(options, context)
    options.mangleProps = new RegExp(`^(${PRIVATE_PROPERTIES.join('|')})$`)
  },
  plugins: [dropBareImports, compress],
  noExternal: ['marked'],
  dts: true,
  clean: true,
  onSuccess: () => copyFile('src/react/styles.css', 'dist/styles.css'),
})

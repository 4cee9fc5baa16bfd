import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Options } from 'tsup'
import ts from 'typescript'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

export const isCommonJs = (build: Parameters<Plugin['setup']>[0]) =>
  build.initialOptions.outExtension?.['.js'] === '.cjs'

/** Converts chunk by chunk, so that the entries share their code and its state. TypeScript keeps "use client" first. */
export const toCommonJs: NonNullable<Options['plugins']>[number] = {
  name: 'to-commonjs',
  renderChunk(code) {
    if (this.format !== 'cjs') return
    const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022, esModuleInterop: true }
    return { code: ts.transpileModule(code, { fileName: 'chunk.js', compilerOptions }).outputText }
  },
}

/** marked is ESM only, which `require` cannot load before Node 20.19. So CJS gets a copy, with its licence. */
export const copyMarkedIntoCjs: Plugin = {
  name: 'copy-marked-into-cjs',
  setup(build) {
    build.onResolve({ filter: /^marked$/ }, () => (isCommonJs(build) ? null : { external: true }))
    build.onLoad({ filter: /marked\.esm\.js$/ }, async ({ path }) => {
      const licence = await readFile(resolve(path, '../../LICENSE'), 'utf8')
      return { contents: `/*!\n${licence}*/\n${await readFile(path, 'utf8')}` }
    })
  },
}

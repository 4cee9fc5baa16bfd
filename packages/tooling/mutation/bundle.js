import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { Instrumenter } from '@stryker-mutator/instrumenter'
import { build } from 'esbuild'

export const source = fileURLToPath(new URL('../../clarify-kit/src', import.meta.url))
const reader = join(source, 'interpret')

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => join(folder, name))

/** `explain.ts` is a table of sentences. */
const isReaderCode = (path) => !/\.test\.ts$|[/\\]testing[/\\]|[/\\]explain\.ts$/.test(relative(source, path))

/** Files with property tests are left out: one takes as long as all the examples together, and says less about what broke. */
export const testFiles = ['interpret', 'session', 'locales']
  .flatMap((folder) => filesIn(join(source, folder)))
  .filter((path) => path.endsWith('.test.ts') && !readFileSync(path, 'utf8').includes("'fast-check'"))

/** Stryker's switches are calls that compare strings. Comparing numbers in place is several times as fast. */
const withQuickSwitches = (code) =>
  code
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '($mutation.active === $1 && $mutation.hit())')
    .replace(
      /stryCov_9fa48\(([^)]*)\)/g,
      (_, ids) => `($mutation.reached && $mutation.reach(${ids.replaceAll('"', '')}))`,
    )

/** The reader's files with all their mutants written in, each behind a switch. */
export async function instrument() {
  const files = filesIn(reader)
    .filter(isReaderCode)
    .map((name) => ({ name, content: readFileSync(name, 'utf8'), mutate: true }))
  const silent = { info() {}, debug() {}, warn() {}, isDebugEnabled: () => false }
  const options = { plugins: null, excludedMutations: [], ignorers: [], noHeader: true }
  const result = await new Instrumenter(silent).instrument(files, options)

  const linesOf = new Map(files.map(({ name, content }) => [name, content.split('\n')]))
  const mutants = result.mutants.map(({ id, fileName, location: { start, end }, replacement }) => {
    const lines = linesOf.get(fileName).slice(start.line, end.line + 1)
    const text = [...lines.slice(0, -1), lines.at(-1).slice(0, end.column)].join('\n')
    const original = text.slice(start.column)
    return { id: Number(id), file: relative(reader, fileName), line: start.line + 1, original, replacement }
  })
  return { mutants, codeOf: new Map(result.files.map(({ name, content }) => [name, withQuickSwitches(content)])) }
}

/** One CommonJS script that loads `entries`, with the instrumented reader in place of the real one. */
export async function bundle(entries, codeOf) {
  const load = ({ path }) => {
    const url = JSON.stringify(pathToFileURL(path).href)
    const code = codeOf.get(path) ?? readFileSync(path, 'utf8')
    return { contents: code.replaceAll('import.meta.url', url), loader: 'ts' }
  }
  const { outputFiles } = await build({
    stdin: { contents: entries.map((path) => `require(${JSON.stringify(path)})`).join('\n'), resolveDir: source },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    external: ['vitest'],
    logLevel: 'error',
    plugins: [{ name: 'mutants', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) }],
  })
  return `'use strict';${outputFiles[0].text}`
}

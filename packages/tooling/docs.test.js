import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { library, root } from './paths.js'

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]
const read = (path) => readFileSync(join(root, path), 'utf8')

const BLOCK = /(?:<!-- from: (\S+) -->\s*)?^```(\w+)\n(.*?)^```/gms
const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(BLOCK)].map(([, source, language, code], index) => ({
    name: `${page} block ${index + 1}`,
    source,
    language,
    code,
  })),
)

test.each(blocks.filter(({ source }) => source))('$name is a copy of $source', ({ source, code }) => {
  expect(code).toBe(read(source))
})

test('every other TypeScript sample type-checks against the built package', () => {
  // Inside the library's folder, a sample finds "clarify-kit" through its exports, and the peers beside it.
  const samples = new Map(
    blocks
      .filter(({ source, language }) => !source && /^tsx?$/.test(language))
      .map(({ name, language, code }) => [
        join(library, `${name.replace(/\W+/g, '-')}.${language}`).replaceAll('\\', '/'),
        `${code}\nexport {}`,
      ]),
  )
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...JSON.parse(read('tsconfig.base.json')).compilerOptions, types: ['node'], typeRoots: ['node_modules/@types'] },
    library,
  )
  const host = ts.createCompilerHost(options)
  const { readFile } = host
  host.readFile = (file) => samples.get(file) ?? readFile(file)
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram([...samples.keys()], options, host))
  expect(samples.size).toBeGreaterThan(0)
  expect(ts.formatDiagnostics(diagnostics, host)).toBe('')
}, 120_000)

test.each(pages)('the links of %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target)
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([])
})

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each([...pages, 'apps/demo/README.md'])('the links of %s name headings that exist', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)]
  const dead = links.filter(([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor))
  expect(dead.map(([link]) => link)).toEqual([])
})

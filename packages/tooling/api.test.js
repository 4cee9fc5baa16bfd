import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { library } from './paths.js'

const { exports } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'))
const entries = Object.entries(exports).flatMap(([name, { import: esm }]) =>
  esm ? { name: `clarify-kit${name.slice(1)}`, file: join(library, esm.types) } : [],
)
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] },
)
const checker = program.getTypeChecker()

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
const exportsOf = ({ file }) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
const isOurs = (node) => node.getSourceFile().fileName.includes('/clarify-kit/dist/')
const isTopLevel = (node) => ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node)

/** The declarations behind the exports, and behind every type that those name. */
function reachableDeclarations() {
  const found = new Set()
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
    if (symbol) add(symbol)
    ts.forEachChild(node, visit)
  }
  function add(symbol) {
    for (const node of resolved(symbol).declarations ?? []) {
      if (found.has(node) || ts.isSourceFile(node) || !isOurs(node) || !isTopLevel(node)) continue
      found.add(node)
      visit(node)
    }
  }
  entries.flatMap(exportsOf).forEach(add)
  return [...found]
}

test('the public API is the one in api.txt (after a compatible change, update it with `vitest -u`)', async () => {
  const printer = ts.createPrinter({ removeComments: true })
  const names = entries.map(
    (entry) =>
      `${entry.name}\n${exportsOf(entry)
        .map(({ name }) => `  ${name}\n`)
        .sort()
        .join('')}`,
  )
  const declarations = reachableDeclarations()
    .sort((a, b) => a.name.text.localeCompare(b.name.text, 'en'))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
  await expect(`${names.join('\n')}\n${declarations.join('\n\n')}\n`).toMatchFileSnapshot(join(library, 'api.txt'))
}, 60_000)

test('every export has a doc comment', () => {
  const bare = entries.flatMap(exportsOf).filter((symbol) => !resolved(symbol).getDocumentationComment(checker).length)
  expect(bare.map(({ name }) => name)).toEqual([])
})

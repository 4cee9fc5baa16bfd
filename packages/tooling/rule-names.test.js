// docs/reading.md lists every rule name that a reading or an outcome can carry, and no other.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { library, root } from './paths.js'

const { explainReading } = await import(pathToFileURL(join(library, 'dist/core.js')).href)

const files = ['reader', 'session'].flatMap((folder) =>
  readdirSync(join(library, 'src', folder), { recursive: true })
    .filter((name) => name.endsWith('.ts') && !/\.test\.|testing/.test(name))
    .map((name) => join(library, 'src', folder, name)),
)
const program = ts.createProgram(files, {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
})
const checker = program.getTypeChecker()

const isRule = (declaration) => declaration?.name?.getText() === 'rule'

/** The expressions that a node gives to a property, a parameter or a variable called `rule`. */
function givenAsRule(node) {
  if (ts.isCallExpression(node)) {
    const parameters = checker.getResolvedSignature(node)?.declaration?.parameters ?? []
    return node.arguments.filter((_, at) => isRule(parameters[at]))
  }
  return isRule(node) && node.initializer ? [node.initializer] : []
}

/** The strings that an expression can be, as far as its type says. Of `PREFIX + 'name'`, it is the name. */
function stringsOf(expression) {
  if (ts.isConditionalExpression(expression)) return [expression.whenTrue, expression.whenFalse].flatMap(stringsOf)
  if (ts.isBinaryExpression(expression)) return stringsOf(expression.right)
  const type = checker.getTypeAtLocation(expression)
  return (type.isUnion() ? type.types : [type]).flatMap((it) => (it.isStringLiteral() && it.value) || [])
}

function namesIn(file) {
  const names = []
  function visit(node) {
    names.push(...givenAsRule(node).flatMap(stringsOf))
    ts.forEachChild(node, visit)
  }
  visit(program.getSourceFile(file))
  const [, prefix = ''] = /^const RULE = '(.*)'/m.exec(readFileSync(file, 'utf8')) ?? []
  return names.map((name) => prefix + name)
}

/** The types allow these forms of reference as a rule, but a name and a set of options each get a rule of their own. */
const NEVER_RULES = ['name', 'range', 'group']
const inCode = [...new Set(files.flatMap(namesIn))].filter((name) => !NEVER_RULES.includes(name)).sort()

test('"Why was it read that way?" has a row for each rule name in the code', () => {
  const [, section] = readFileSync(join(root, 'docs/reading.md'), 'utf8').split('## Why was it read that way?')
  const [, ...tables] = section.split('\n### ')
  const documented = [...tables.join().matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name)
  expect(documented.sort()).toEqual(inCode)
})

test('explainReading has words for each of them', () => {
  expect(inCode.filter((rule) => explainReading({ rule }).includes(`"${rule}"`))).toEqual([])
})

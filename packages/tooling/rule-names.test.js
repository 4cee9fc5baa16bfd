// docs/reading.md lists every rule name that a reading or an outcome can carry, and no other.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { library, root } from './paths.js'

const { explainReading, interpret } = await import(pathToFileURL(join(library, 'dist/core.js')).href)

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

test('"Rule names" lists each rule name in the code, once', () => {
  const [, section] = readFileSync(join(root, 'docs/reading.md'), 'utf8').split('### Rule names')
  const documented = [...section.matchAll(/`([\w-]+)`/g)].map(([, name]) => name)

  expect(documented.sort()).toEqual(inCode)
})

test('explainReading has words for each of them', () => {
  expect(inCode.filter((rule) => explainReading({ rule }).includes(`"${rule}"`))).toEqual([])
})

const now = () => new Date(2026, 11, 25, 12).getTime()
const options = [
  ['Maple room', 'Dec 24 · $8'],
  ['Cedar room', 'Dec 18 · $45'],
  ['Panel D', 'Nov 10 · $120'],
  ['Order 2513', 'Oct 2 · $60'],
].map(([label, sublabel]) => ({ id: label, label, sublabel }))

test.each([
  ['Cedar room', 'exact-label'],
  ['the cedar room please', 'label'],
  ['cedar', 'subset'],
  ['if I take cedar', 'subset'],
  ['cedar for 3 people', 'name-in-sentence'],
  ['ceder', 'typo'],
  ['d', 'badge'],
  ['the second one', 'position'],
  ['2', 'number'],
  ['option b', 'letter'],
  ['2513', 'number-in-label'],
  ['the one ending in 513', 'ending'],
  ['yesterday', 'date'],
  ['under $10', 'amount'],
  ['the cheapest', 'extreme'],
  ['maple and cedar', 'several'],
  ['1-3', 'several'],
  ['ok', 'assent'],
])('"%s" finds an option, by the rule %s', (text, rule) => {
  expect(interpret(text, { options }, { now }).rule).toBe(rule)
})

test.each([
  ['hmm', 'hesitation'],
  ['no', 'bare-no'],
  ['not that', 'not-that'],
  ['not maple', 'refused-one-of-two'],
  ['neither maple nor cedar', 'all-refused'],
  ['none of these', 'list-rejection'],
  ['show more', 'more'],
  ['the other one', 'other-one'],
  ['not the other one', 'not-other'],
  ['cancel', 'stop-word'],
  ['never mind', 'exit'],
  ['how do they differ?', 'question'],
  ['cedar flooded again', 'remark'],
  ['call Dana', 'command-or-question'],
  ['my laptop keeps freezing', 'no-overlap'],
  ['/new', 'slash-command'],
  ['the ninth one', 'past-end'],
  ['tomorrow', 'no-fit'],
  ['spreadsheet', 'hint'],
  ['asdfgh', 'noise'],
])('"%s" finds none to pick, by the rule %s', (text, rule) => {
  expect(interpret(text, { options: options.slice(0, 2) }, { now }).rule).toBe(rule)
})

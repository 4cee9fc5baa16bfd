// The build rewrites the reader to make it smaller, while the library's own tests run its source.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { BRIDGE_PROPERTIES, PRIVATE_PROPERTIES, SESSION_PROPERTIES, handlesTokens } from '../clarify-kit/build/shrink'
import { READERS_OWN } from '../clarify-kit/build/shorten-names'
import { library, root } from './paths.js'

const load = (path) => import(pathToFileURL(join(library, path)).href)

/** The names of all properties that a file reads, writes or declares. */
function propertiesIn(file) {
  const names = []
  function visit(node) {
    const isMember = ts.isObjectLiteralElement(node) || ts.isTypeElement(node) || ts.isPropertyAccessExpression(node)
    const isTakenApart = ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)
    if (isMember || isTakenApart) names.push((node.propertyName ?? node.name)?.text)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true))
  return names
}

test('no property that the build renames is known outside the reader', () => {
  const files = readdirSync(join(library, 'src'), { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !/^reader|\.test|\.stories|testing/.test(name),
  )
  const uses = files.flatMap((name) =>
    propertiesIn(join(library, 'src', name))
      .filter((property) => PRIVATE_PROPERTIES.includes(property))
      .map((property) => `${name}: ${property}`),
  )
  // That one reads the text layer's own pieces.
  expect([...new Set(uses)]).toEqual([join('model', 'similarity', 'names.ts') + ': gap'])
})

test('no property that it renames for the bridge is in what hosts see or store', () => {
  const files = readdirSync(join(library, 'src'), { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !/\.test|testing/.test(name),
  )
  const known = files
    .filter((name) => !name.startsWith('bridge') || /(types|contract|saved|tool)\.ts$|react/.test(name))
    .flatMap((name) => propertiesIn(join(library, 'src', name)))
  expect(BRIDGE_PROPERTIES.filter((property) => known.includes(property))).toEqual([])
})

test('nor is one of the session’s public, saved, a locale’s or another library’s', () => {
  const known = readdirSync(join(library, 'src'), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test|\.stories|testing/.test(name))
    .filter((name) => /^(locales|adapters|model|question)|^session.*(types|config|state)\.ts$|snapshot/.test(name))
    .flatMap((name) => propertiesIn(join(library, 'src', name)))
  expect(SESSION_PROPERTIES.filter((property) => known.includes(property))).toEqual([])
})

/** The property that a node reads, takes apart or gives to a typed object, if it does. */
function propertyAt(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name)
  const name = (node.propertyName ?? node.name)?.text ?? ''
  if (ts.isObjectBindingPattern(node.parent)) return checker.getTypeAtLocation(node.parent).getProperty(name)
  if (ts.isObjectLiteralExpression(node.parent))
    return checker.getContextualType(node.parent)?.getNonNullableType().getProperty(name)
}

const isLookedUpByText = ({ parent }, checker) =>
  ts.isObjectLiteralExpression(parent) &&
  !/^(say|fill)$/.test(parent.parent.expression?.getText()) &&
  checker.getContextualType(parent)?.getNonNullableType().getStringIndexType()

test('no property that it renames only in the reader crosses into it or out of it', () => {
  const config = ts.readConfigFile(join(library, 'tsconfig.json'), ts.sys.readFile).config
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, library)
  const program = ts.createProgram(fileNames, options)
  const checker = program.getTypeChecker()
  const isInside = (node) => handlesTokens(node.getSourceFile().fileName)
  const crossings = []
  function visit(node) {
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node
    const { name, declarations = [] } = (!isCalled && propertyAt(node, checker)) || {}
    const isOwn = READERS_OWN.includes(name ?? node.name?.text)
    const crosses = declarations.some((it) => isInside(it) !== isInside(node))
    if (isOwn && (crosses || (isInside(node) && isLookedUpByText(node, checker))))
      crossings.push(`${node.getSourceFile().fileName}: ${node.getText()}`)
    ts.forEachChild(node, visit)
  }
  for (const name of fileNames) ts.forEachChild(program.getSourceFile(name), visit)
  expect(crossings).toEqual([])
}, 60_000)

const folders = {
  support: 'en',
  cues: 'en',
  'in-app': 'en',
  hard: 'en',
  stakes: 'en',
  en: 'en',
  es: 'es',
  de: 'de',
  ja: 'ja',
}

test.each(Object.entries(folders))(
  'the built reader reads the %s cases as its source does',
  async (folder, code) => {
    const directory = join(root, 'packages/evals/cases', folder)
    const cases = readdirSync(directory)
      .flatMap((name) => readFileSync(join(directory, name), 'utf8').trim().split('\n'))
      .map((line) => JSON.parse(line))
      .filter(({ options }) => options?.length)
    const readAll = ({ interpret }, locale) =>
      cases.map(({ input, text, multiple, picksBy, options }) => {
        const question = {
          text,
          multiple,
          picksBy,
          options: options.map((option, id) => ({ ...option, id: String(id) })),
        }
        return interpret(input, question, { locale, now: () => 0 })
      })
    const localeIn = async (path) => (code === 'en' ? undefined : (await load(path))[code])

    expect(cases.length).toBeGreaterThan(100)
    expect(readAll(await load('dist/core.js'), await localeIn(`dist/locales/${code}.js`))).toEqual(
      readAll(await load('src/core.ts'), await localeIn(`src/locales/${code}/index.ts`)),
    )
  },
  60_000,
)

test('the built session and bridge hold conversations as their source does', async () => {
  const lines = readFileSync(join(root, 'packages/evals/forms/tuning.jsonl'), 'utf8').trim().split('\n')

  async function play({ createBridge }, { questions, messages }) {
    const [first, ...moreQuestions] = questions.map(({ text, options, ...others }) => ({
      ...others,
      question: text,
      options: options.map((label) => ({ id: label, label })),
      skippable: true,
    }))
    const heard = []
    const bridge = createBridge()
    const deliver = ({ results, text }) => void heard.push(results, text)
    bridge.update({ calls: [{ id: 'call', input: { ...first, moreQuestions } }], takesCorrections: true, deliver })
    for (const text of [...messages, 'send']) {
      const { kind, rule, message, forward } = await bridge.send(text)
      await new Promise((resolve) => setImmediate(resolve))
      heard.push(kind, rule, message, forward, bridge.getView().linesAt('call').length)
    }
    return heard
  }
  async function playAll(path) {
    const [entry, heard] = [await load(path), []]
    for (const line of lines) heard.push(await play(entry, JSON.parse(line)))
    return heard
  }

  const built = await playAll('dist/bridge.js')
  expect(built.filter((heard) => heard.includes('submit')).length).toBeGreaterThan(100)
  expect(built).toEqual(await playAll('src/bridge/index.ts'))
}, 60_000)

test('the built reader repeats the words that it cannot weigh', async () => {
  const { ask, reply } = (await load('dist/core.js')).createClarificationStore().getState()
  ask({ options: ['Delete', 'Keep'].map((label) => ({ id: label, label })) })
  expect((await reply('delete unless it is in use')).message).toContain('"unless it is in use"')
})

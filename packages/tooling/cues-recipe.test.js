// Runs the recipe for writing cues in a build, as it stands in the docs, against the built library.
import * as fs from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compileFunction } from 'node:vm'
import ts from 'typescript'
import { expect, onTestFinished, test, vi } from 'vitest'
import { library, root } from './paths.js'

const load = (entry) => import(pathToFileURL(join(library, `dist/${entry}.js`)).href)
const modules = { 'node:fs/promises': fs, 'clarify-kit/server': await load('server') }
const { interpret } = await load('core')

const page = await fs.readFile(join(root, 'docs/describing.md'), 'utf8')
const [, recipe] = /## Write cues in a build.*?```ts\n(.*?)```/s.exec(page)
const { outputText } = ts.transpileModule(recipe, { compilerOptions: { module: 'commonjs', target: 'es2022' } })
const exported = {}
compileFunction(outputText, ['exports', 'require'])(exported, (name) => modules[name])

test('the file gets cues that suggest its options, and a second run costs no call', async () => {
  const folder = await fs.mkdtemp(join(tmpdir(), 'cues-'))
  onTestFinished(() => fs.rm(folder, { recursive: true }))
  const path = join(folder, 'topic.json')
  await fs.writeFile(path, JSON.stringify({ options: ['Billing', 'Delivery'].map((id) => ({ id, label: id })) }))
  const model = vi.fn(async () => ({ options: [['invoice'], ['parcel']].map((cues, index) => ({ index, cues })) }))

  await exported.addCues(path, model)
  await exported.addCues(path, model)

  const question = JSON.parse(await fs.readFile(path, 'utf8'))
  expect(interpret('my parcel', question)).toMatchObject({ kind: 'confirm', optionId: 'Delivery' })
  expect(model).toHaveBeenCalledOnce()
})

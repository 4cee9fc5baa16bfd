import { readFileSync } from 'node:fs'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { build as tsup } from 'tsup'
import { build as vite } from 'vite'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import manifest from '../../../package.json'
import config from '../../../tsup.config'

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 })

/** A built copy of the package, where it can find its dependencies. */
let folder
beforeAll(async () => {
  folder = await mkdtemp(join(process.cwd(), 'node_modules/.bundle-test-'))
  await writeFile(join(folder, 'package.json'), JSON.stringify(manifest))
  await tsup({ ...config, config: false, outDir: join(folder, 'dist'), dts: false, onSuccess: undefined, silent: true })
})
afterAll(() => rm(folder, { recursive: true }))

/** The packages that an app's bundle needs for one import, and the kit's own code in it. */
async function bundle(name, entry) {
  const input = join(folder, `${name}.js`)
  await writeFile(input, `export { ${name} } from './dist/${entry}.js'`)
  const { output } = await vite({
    configFile: false,
    logLevel: 'silent',
    build: { ssr: input, write: false, rolldownOptions: { external: /^[\w@][^:]*$/ } },
  })
  return { packages: output[0].imports.toSorted(), code: output[0].code }
}

test('the hook brings no server code, AI SDK or zod to the browser', async () => {
  const { packages, code } = await bundle('useChatClarification', 'ai-sdk')
  expect(packages).toEqual(['react', 'zustand/vanilla'])
  expect(code).not.toContain('inputSchema')
})

test.each(['clarificationTools', 'fromAiSdk'])('%s brings no React and no session to the server', async (name) => {
  const { packages, code } = await bundle(name, 'ai-sdk')
  expect(packages).toEqual(['ai'])
  expect(code).not.toContain('hesitationCount')
})

test('the bridge needs no React', async () => {
  expect((await bundle('createBridge', 'bridge')).packages).toEqual(['zustand/vanilla'])
})

test('the MCP handler needs no package', async () => {
  expect((await bundle('createElicitationHandler', 'mcp')).packages).toEqual([])
})

test.each(['js', 'cjs'])('"use client" marks the hooks and not the tool (%s)', async (extension) => {
  const isClient = async (file) =>
    /^("use strict";\s*)?"use client"/.test(await readFile(join(folder, `dist/${file}.${extension}`), 'utf8'))
  const files = ['index', 'assistant-ui', 'ai-sdk/client', 'ai-sdk', 'ai-sdk/server']
  expect(await Promise.all(files.map(isClient))).toEqual([true, true, true, false, false])
})

test('CommonJS gets both halves', () => {
  const exported = createRequire(import.meta.url)(join(folder, 'dist/ai-sdk.cjs'))
  expect(Object.keys(exported).toSorted()).toEqual([
    'clarificationTools',
    'createClarificationTools',
    'fromAiSdk',
    'useChatClarification',
    'withLastMessage',
  ])
})

test('CommonJS entries share one reader, which loads late', async () => {
  const require = createRequire(import.meta.url)
  const readers = () =>
    Object.keys(require.cache).filter(
      (file) => file.startsWith(folder) && /^function interpret\(/m.test(readFileSync(file, 'utf8')),
    )
  const { loadReader } = require(join(folder, 'dist/index.cjs'))
  require(join(folder, 'dist/copilotkit.cjs'))
  expect(readers()).toHaveLength(0)

  await loadReader()
  expect(readers()).toHaveLength(1)
  for (const entry of ['core', 'bridge', 'bridge/react']) require(join(folder, `dist/${entry}.cjs`))
  expect(readers()).toHaveLength(1)
})

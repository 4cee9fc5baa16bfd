// Installs the kit outside the checkout in both ways that the README gives, and resolves a reply with each.
// Then adds it to an app whose chat libraries are too old for the adapters.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { pnpm, root, run } from './pnpm.mjs'

const consumer = `
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const options = [{ id: 'maple', label: 'Maple room' }, { id: 'cedar', label: 'Cedar room' }]
for (const load of [(name) => import(name), require]) {
  const { interpret } = await load('clarify-kit/core')
  const { es } = await load('clarify-kit/locales/es')
  assert.equal(interpret('the 2nd one', { options }).optionId, 'cedar')
  assert.equal(interpret('la primera', { options }, { locale: es }).optionId, 'maple')
  assert.equal(typeof (await load('clarify-kit')).useClarificationSession, 'function')
  assert.equal(typeof (await load('clarify-kit/server')).createClarificationHandler, 'function')
}
assert.ok(existsSync(require.resolve('clarify-kit/styles.css')))
assert.match(readFileSync('node_modules/clarify-kit/README.md', 'utf8'), /useClarificationSession/)
assert.ok(existsSync('node_modules/clarify-kit/docs/api.md'))
`

const scratch = mkdtempSync(join(tmpdir(), 'clarify-kit-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

pnpm('--filter', './packages/clarify-kit', 'pack', '--pack-destination', scratch)
const sources = {
  tarball: join(scratch, readdirSync(scratch)[0]),
  git: `git+${pathToFileURL(root)}`.replace(/\/$/, ''),
}

for (const [name, source] of Object.entries(sources)) {
  const cwd = join(scratch, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }')
  writeFileSync(join(cwd, 'consumer.mjs'), consumer)
  run('npm', ['install', source, 'react@19'], { cwd })
  run('node', ['consumer.mjs'], { cwd })
  console.log(`The ${name} install resolves a reply, as ESM and as CommonJS.`)
}

// npm refuses a peer conflict while it resolves versions, so nothing needs to be unpacked to see one.
const olderApp = join(scratch, 'older-app')
const dependencies = { ai: '5', '@ai-sdk/react': '2', '@assistant-ui/react': '0.14', react: '19' }
mkdirSync(olderApp)
writeFileSync(join(olderApp, 'package.json'), JSON.stringify({ private: true, dependencies }))
run('npm', ['install', sources.tarball, '--package-lock-only', '--legacy-peer-deps=false', '--no-audit'], {
  cwd: olderApp,
})
console.log('An app on ai 5 and assistant-ui 0.14 can add the kit.')

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { library, root } from './paths.js'

// `npm i git+…` installs the root package, so it must stand in for the library.
const [mirror, original] = [root, library].map((folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
)

test.each([
  'name',
  'version',
  'type',
  'sideEffects',
  'engines',
  'dependencies',
  'peerDependencies',
  'peerDependenciesMeta',
])("the root has the library's %s", (field) => expect(mirror[field]).toEqual(original[field]))

test("the root has the library's exports, under its folder", () => {
  const moved = JSON.stringify(original.exports).replaceAll('./dist/', './packages/clarify-kit/dist/')
  expect(mirror.exports).toEqual(JSON.parse(moved))
})

test('the root builds with the versions that the library is tested with', () => {
  expect(original.devDependencies).toMatchObject(mirror.devDependencies)
})

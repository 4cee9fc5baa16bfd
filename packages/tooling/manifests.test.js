import { expect, test } from 'vitest'
import { readJson, wantedManifests } from '../../scripts/manifests.mjs'

test.each(Object.entries(wantedManifests()))('%s is as `npm run manifests` writes it', (path, wanted) => {
  expect(readJson(path)).toEqual(wanted)
})

test('the root builds with the versions that the library is tested with', () => {
  expect(readJson('packages/clarify-kit/package.json').devDependencies).toMatchObject(
    readJson('package.json').devDependencies,
  )
})

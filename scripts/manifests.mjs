import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LIBRARY, root } from './pnpm.mjs'

const MIRRORED = [
  'name',
  'version',
  'type',
  'sideEffects',
  'engines',
  'dependencies',
  'peerDependencies',
  'peerDependenciesMeta',
]

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))

function exportsUnder(dist) {
  const entries = Object.keys(readJson(`${LIBRARY}/entries.json`)).map((name) => [
    name === 'index' ? '.' : `./${name}`,
    {
      import: { types: `${dist}/${name}.d.ts`, default: `${dist}/${name}.js` },
      require: { types: `${dist}/${name}.d.cts`, default: `${dist}/${name}.cjs` },
    },
  ])
  return { ...Object.fromEntries(entries), './styles.css': `${dist}/styles.css`, './package.json': './package.json' }
}

/** Both manifests as they should be, by path. `npm i git+…` installs the root, so it stands in for the library. */
export function wantedManifests() {
  const library = readJson(`${LIBRARY}/package.json`)
  const mirrored = Object.fromEntries(MIRRORED.map((field) => [field, library[field]]))
  return {
    [`${LIBRARY}/package.json`]: { ...library, exports: exportsUnder('./dist') },
    'package.json': { ...readJson('package.json'), ...mirrored, exports: exportsUnder(`./${LIBRARY}/dist`) },
  }
}

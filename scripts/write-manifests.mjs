// Run after a change to the library's entries.json, dependencies or peers.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { wantedManifests } from './manifests.mjs'
import { root } from './pnpm.mjs'

for (const [path, manifest] of Object.entries(wantedManifests())) {
  writeFileSync(join(root, path), `${JSON.stringify(manifest, null, 2)}\n`)
}

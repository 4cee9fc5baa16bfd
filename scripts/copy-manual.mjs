// Puts the README, and the pages that it links to, in the library's folder before it is packed. Git ignores the copies.
import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { LIBRARY, root } from './pnpm.mjs'

for (const name of ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'docs']) {
  const copy = join(root, LIBRARY, name)
  rmSync(copy, { recursive: true, force: true })
  cpSync(join(root, name), copy, { recursive: true })
}

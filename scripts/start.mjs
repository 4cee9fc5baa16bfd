// Installs, builds and serves one app: `node scripts/start.mjs <folder>`.
import { install, pnpm } from './pnpm.mjs'

const [app] = process.argv.slice(2)
// The root has just what it takes to build the library, as in an install from git.
install('.', app)
pnpm('run', 'prepare')
pnpm('--filter', `./${app}`, 'build')
pnpm('--filter', `./${app}`, 'start')

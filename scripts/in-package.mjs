// Runs one package's script from the root, after an install: `node scripts/in-package.mjs <folder> <script> [args]`.
import { join } from 'node:path'
import { buildLibrary, install, root, run } from './pnpm.mjs'

const [folder, script, ...args] = process.argv.slice(2)
install()
// The others read the library's source.
if (['bench', 'bench:route', 'redis'].includes(script)) buildLibrary()
// From the caller's folder, so that relative paths in `args` mean what they did there.
run('npm', ['--prefix', join(root, folder), 'run', '--silent', script, '--', ...args], { cwd: process.env.INIT_CWD })

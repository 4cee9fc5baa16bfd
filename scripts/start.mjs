import { buildLibrary, install, pnpm } from './pnpm.mjs'

install()
buildLibrary()
pnpm('--filter', './apps/demo', 'build')
pnpm('--filter', './apps/demo', 'start')

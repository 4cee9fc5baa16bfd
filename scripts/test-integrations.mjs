// The tests that need packages too heavy for `npm test`.
import { buildLibrary, inPackages, install, LIBRARY, run } from './pnpm.mjs'

install(LIBRARY, 'packages/integrations')
buildLibrary()
inPackages('test:integrations', ['packages/integrations'])
run('npm', ['test', '--prefix', 'packages/ai-7'])

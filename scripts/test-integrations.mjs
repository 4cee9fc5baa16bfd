// The tests that need packages too heavy for `npm test`.
import { buildLibrary, inPackages, install, LIBRARY } from './pnpm.mjs'

install(LIBRARY, 'packages/integrations')
buildLibrary()
inPackages('test:integrations', ['packages/integrations'])

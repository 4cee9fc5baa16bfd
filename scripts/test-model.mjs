// The demo's browser tests with the real embedding model. They are apart, since `npm test` must work without the hub.
import { requireChromium } from './chromium.mjs'
import { build, buildLibrary, inPackages, install, LIBRARY } from './pnpm.mjs'

requireChromium()
install(LIBRARY, 'apps/demo')
buildLibrary()
build('apps/demo')
inPackages('test:model', ['apps/demo'])

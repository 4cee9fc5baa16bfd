// The demo's browser tests with the real embedding model. They are apart, since `npm test` must work without the hub.
import { findChromium } from './chromium.mjs'
import { buildLibrary, inPackages, install, LIBRARY } from './pnpm.mjs'

const chromium = findChromium()
if (!chromium) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.')
process.env.CHROMIUM_PATH = chromium

install(LIBRARY, 'apps/demo')
buildLibrary()
inPackages('build', ['apps/demo'])
inPackages('test:model', ['apps/demo'])

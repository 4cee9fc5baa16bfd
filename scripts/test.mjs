import { findChromium } from './chromium.mjs'
import { buildLibrary, inEachPackage, install } from './pnpm.mjs'

const chromium = findChromium()
if (!chromium && process.env.REQUIRE_BROWSER) throw new Error('REQUIRE_BROWSER is set, but no Chromium was found.')

install()
buildLibrary()
inEachPackage('test')

if (chromium) {
  process.env.CHROMIUM_PATH = chromium
  inEachPackage('build', './apps/*')
  inEachPackage('test:browser')
  console.log('\nAll tests passed, the browser tests included.')
} else {
  console.log(
    '\nThe unit tests passed. SKIPPED the browser tests: no Chromium was found. Install it, or set CHROMIUM_PATH.',
  )
}

import { availableParallelism } from 'node:os'
import { findChromium } from './chromium.mjs'
import { buildLibrary, inPackages, install, LIBRARY } from './pnpm.mjs'

const WITH_UNIT_TESTS = [LIBRARY, 'packages/scripted-provider', 'packages/evals', 'packages/tooling', 'apps/demo']
const APPS = ['apps/demo', 'apps/examples']
const WITH_BROWSER_TESTS = [...APPS, '.storybook']

const chromium = findChromium()
if (!chromium && process.env.REQUIRE_BROWSER) throw new Error('REQUIRE_BROWSER is set, but no Chromium was found.')

install(...WITH_UNIT_TESTS, ...(chromium ? WITH_BROWSER_TESTS : []))
buildLibrary()
// Vitest leaves one core free, which on two cores is half the machine.
const { VITEST_MAX_WORKERS = String(availableParallelism()) } = process.env
inPackages('test', WITH_UNIT_TESTS, { VITEST_MAX_WORKERS })

if (chromium) {
  process.env.CHROMIUM_PATH = chromium
  inPackages('build', APPS)
  inPackages('test:browser', WITH_BROWSER_TESTS)
  console.log('\nAll tests passed, the browser tests included.')
} else {
  console.log(
    '\nThe unit tests passed. SKIPPED the browser tests: no Chromium was found. Install it, or set CHROMIUM_PATH.',
  )
}

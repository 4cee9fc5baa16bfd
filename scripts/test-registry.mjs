// Adds the shadcn item to a fresh app. It is apart, so that `npm test` need not install the shadcn CLI.
import { requireChromium } from './chromium.mjs'
import { buildLibrary, inPackages, install, LIBRARY } from './pnpm.mjs'

requireChromium()
install(LIBRARY, 'packages/shadcn')
buildLibrary()
inPackages('test:registry', ['packages/shadcn'])

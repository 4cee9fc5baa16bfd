import { buildLibrary, inPackages, install, pnpm } from './pnpm.mjs'

install()
buildLibrary()
pnpm('exec', 'prettier', '--check', '.')
pnpm('exec', 'eslint', '--max-warnings=0', '.')
inPackages('types')
pnpm('exec', 'knip')
// The library is built by now, so packing it for these checks need not build it again.
inPackages('check', [], { npm_config_ignore_scripts: 'true' })
pnpm('--filter', './.storybook', 'build')

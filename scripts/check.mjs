import { buildLibrary, inPackages, install, pnpm } from './pnpm.mjs'

install()
buildLibrary()
pnpm('exec', 'prettier', '--check', '.')
pnpm('exec', 'eslint', '--max-warnings=0', '.')
inPackages('types')
pnpm('exec', 'knip')
inPackages('check')
pnpm('--filter', './.storybook', 'build')

import { buildLibrary, inEachPackage, install, pnpm } from './pnpm.mjs'

install()
buildLibrary()
pnpm('exec', 'prettier', '--check', '.')
pnpm('exec', 'eslint', '--max-warnings=0', '.')
inEachPackage('types')
pnpm('exec', 'knip')
inEachPackage('check')
pnpm('--filter', './.storybook', 'build')

import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

// pnpm 11 does not run on Node 20, and corepack may be missing, so npx fetches this version.
const PNPM = 'pnpm@10.34.10'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Runs a command in the foreground, and ends this process if it fails. */
export function run(command, args, options = {}) {
  const isWindows = process.platform === 'win32'
  const quoted = isWindows ? args.map((arg) => `"${arg}"`) : args
  const { status, error } = spawnSync(command, quoted, { cwd: root, stdio: 'inherit', shell: isWindows, ...options })
  if (status === 0) return
  console.error(`\nFailed: ${command} ${args.join(' ')}${error ? `\n${error.message}` : ''}`)
  process.exit(status ?? 1)
}

export const pnpm = (...args) => run('npx', ['-y', PNPM, ...args])

/** Runs a script in each workspace package that has it, one package at a time. */
export const inEachPackage = (script, ...filters) =>
  pnpm(
    '--recursive',
    '--workspace-concurrency=1',
    ...filters.flatMap((filter) => ['--filter', filter]),
    '--filter',
    '!{.}',
    'run',
    script,
  )

// No dependency needs its install script, and the root's `prepare` is for installs from git.
export const install = () => pnpm('install', '--frozen-lockfile', '--ignore-scripts')

// By path, since the root has the library's name too.
export const buildLibrary = () => pnpm('--filter', './packages/clarify-kit', 'build')

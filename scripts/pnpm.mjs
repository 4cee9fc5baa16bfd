import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

// pnpm 11 does not run on Node 20, and corepack may be missing, so npx fetches this version.
const PNPM = 'pnpm@10.34.10'

export const LIBRARY = 'packages/clarify-kit'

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

// By path, since the root has the library's name too.
const only = (folders) => folders.flatMap((folder) => ['--filter', `{${folder}}`])

/** Runs a script in each of the folders, or else in every package that has it, one package at a time. */
export function inPackages(script, folders = [], env = {}) {
  const args = ['--recursive', '--workspace-concurrency=1', ...only(folders), '--filter', '!{.}', 'run', script]
  run('npx', ['-y', PNPM, ...args], { env: { ...process.env, ...env } })
}

/**
 * Installs what the folders need, or else the whole workspace. No dependency needs its install script, and the root's
 * `prepare` is for installs from git.
 */
export const install = (...folders) => pnpm('install', '--frozen-lockfile', '--ignore-scripts', ...only(folders))

/** `.ci/run` sets ALREADY_BUILT once `npm test` has built the library and the apps. */
export const build = (...folders) => process.env.ALREADY_BUILT || inPackages('build', folders)

export const buildLibrary = () => build(LIBRARY)

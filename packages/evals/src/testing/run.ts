import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { folderOf } from './files'

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))

/** Runs a command as a package manager does: in the package's folder, with the caller's in INIT_CWD. */
export function runScript(script: string, args: string[], files = {}, env = {}) {
  const folder = folderOf(files)
  const options = { cwd: PACKAGE, env: { ...process.env, INIT_CWD: folder, ...env } }
  return new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', script, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout: stdout.replace(/ +/g, ' '), stderr, folder }),
    )
  })
}

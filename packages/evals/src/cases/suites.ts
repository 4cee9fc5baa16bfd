import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fromCaller, InputError } from '../command'
import { SHIPPED_LOCALES } from '../locales'
import type { Case } from './format'
import { readCases } from './read'

/** Cases that are scored together, in one language. */
export interface Suite {
  name: string
  localeCode: string
  /** It is one of the folders that come with this package. */
  isDefault: boolean
  cases: Case[]
  unread: string[]
}

const DEFAULT_CASES = fileURLToPath(new URL('../../cases', import.meta.url))

/** The suites at `paths`, or with none, the default suite of `localeCode` or of every language. */
export function loadSuites(paths: string[], localeCode?: string): Suite[] {
  if (localeCode && !SHIPPED_LOCALES.includes(localeCode)) {
    throw new InputError(`There is no locale "${localeCode}". Choose from ${SHIPPED_LOCALES.join(', ')}.`)
  }
  if (paths.length) return paths.map((path) => suiteAt(path, fromCaller(path), localeCode))

  const codes = localeCode ? [localeCode] : readdirSync(DEFAULT_CASES).filter((name) => !name.includes('.'))
  return codes.sort().map((code) => suiteAt(`cases/${code}`, join(DEFAULT_CASES, code), code))
}

/** For a command that takes one suite: the one at its path, or the default of `localeCode` or of English. */
export function loadSuite(paths: string[], localeCode?: string): Suite {
  const [suite, another] = loadSuites(paths, paths.length ? localeCode : (localeCode ?? 'en'))
  if (!suite || another) throw new InputError('Name one folder at most.')
  return suite
}

function suiteAt(name: string, path: string, localeCode?: string): Suite {
  const namedCode = [basename(path), basename(dirname(path))].find((code) => SHIPPED_LOCALES.includes(code))
  const isDefault = dirname(path) === DEFAULT_CASES
  return { name, localeCode: localeCode ?? namedCode ?? 'en', isDefault, ...readCases(path) }
}

import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fromCaller, InputError, wholeNumberFrom } from '../command'
import { localeOfCode, SHIPPED_LOCALES } from '../locales'
import type { Case } from './format'
import { readCases } from './read'

/** The cases of one folder or file, in one language. */
export interface Suite {
  name: string
  localeCode: string
  /** The folder's name, if it is one of those that come with this package. */
  projectFolder?: string
  cases: Case[]
  unread: string[]
}

interface SuiteFlags {
  locale?: string
  'hold-out'?: string
}

const PROJECT_CASES = fileURLToPath(new URL('../../cases', import.meta.url))

/** A folder is named for its language, or ends in it: `de`, `stakes-de`. */
const localeOfFolder = (path: string) =>
  localeOfCode(basename(path)) ?? localeOfCode(basename(path).replace(/^.*-/, ''))

/** The suites at `paths`, or with none, the project's folders in the chosen language or in every one. */
export function loadSuites(paths: string[], flags: SuiteFlags = {}): Suite[] {
  if (paths.length) return paths.map((path) => suiteAt(path, fromCaller(path), flags))

  const localeCode = chosenLocale(flags)
  return readdirSync(PROJECT_CASES)
    .filter((folder) => !folder.includes('.') && (!localeCode || localeCode === (localeOfFolder(folder) ?? 'en')))
    .sort()
    .map((folder) => projectSuite(folder, flags))
}

/** For a command that takes one suite: the one at its path, or else one of the project's. */
export function loadSuite([path, another]: string[], flags: SuiteFlags, englishFolder: string): Suite {
  if (another !== undefined) throw new InputError('Name one folder at most.')
  if (path !== undefined) return suiteAt(path, fromCaller(path), flags)

  const localeCode = chosenLocale(flags) ?? 'en'
  return projectSuite(localeCode === 'en' ? englishFolder : localeCode, flags)
}

function chosenLocale({ locale }: SuiteFlags) {
  if (!locale) return undefined
  const code = localeOfCode(locale)
  if (!code) throw new InputError(`There is no locale "${locale}". Choose from ${SHIPPED_LOCALES.join(', ')}.`)
  return code
}

const projectSuite = (folder: string, flags: SuiteFlags) =>
  suiteAt(`cases/${folder}`, join(PROJECT_CASES, folder), flags)

function suiteAt(name: string, path: string, flags: SuiteFlags): Suite {
  return {
    name,
    localeCode: chosenLocale(flags) ?? localeOfFolder(path) ?? localeOfFolder(dirname(path)) ?? 'en',
    projectFolder: dirname(path) === PROJECT_CASES ? basename(path) : undefined,
    ...readCases(path, wholeNumberFrom(2, '--hold-out', flags['hold-out'])),
  }
}

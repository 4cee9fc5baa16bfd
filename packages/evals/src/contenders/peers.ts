import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import Fuse from 'fuse.js'
import type { Case } from '../cases/format'
import type { Contender } from './types'

type RecognizeChoices = (
  utterance: string,
  choices: { value: string; synonyms?: readonly string[] }[],
  options: { allowPartialMatches: boolean; locale: string },
) => { resolution: { index: number } }[]

type Matcher = (testCase: Pick<Case, 'input' | 'options'>) => number | undefined

const PEERS_FOLDER = new URL('../../peers/', import.meta.url)

export const BOT_FRAMEWORK_MISSING =
  'Bot Framework is not installed, so it is left out. `npm run evals:peers` installs it (135 MB).'

export const hasBotFramework = () => existsSync(new URL('node_modules/botbuilder-dialogs', PEERS_FOLDER))

/** Its own ChoicePrompt takes the first result, so this does too. */
export function botFrameworkMatcher(localeCode: string, allowPartialMatches = false): Matcher {
  const recognizeChoices: RecognizeChoices = createRequire(PEERS_FOLDER)('botbuilder-dialogs').recognizeChoices
  const { language, region } = new Intl.Locale(localeCode).maximize()
  const locale = `${language}-${region}`.toLowerCase()
  return ({ input, options }) => {
    const choices = options.map(({ label, aliases }) => ({ value: label, synonyms: aliases }))
    return recognizeChoices(input, choices, { allowPartialMatches, locale })[0]?.resolution.index
  }
}

/** By default Fuse.js favours matches at the start of a label, which is no help in reading a reply. */
function fuseMatcher(keys: string[]): Matcher {
  // A blank search would return every option.
  return ({ input, options }) =>
    input.trim() ? new Fuse(options, { keys, ignoreLocation: true }).search(input)[0]?.refIndex : undefined
}

function peer(name: string, match: Matcher): Contender {
  const list = (testCase: Case) => {
    const index = match(testCase)
    return index === undefined ? { kind: 'unclear' } : { kind: 'select', index }
  }
  return { name, isPeer: true, tasks: { list } }
}

/** The peers that are installed. */
export function createPeers(localeCode: string): Contender[] {
  const fuse = [
    peer('Fuse.js', fuseMatcher(['label', 'aliases'])),
    peer('Fuse.js, sublabels', fuseMatcher(['label', 'aliases', 'sublabel'])),
  ]
  if (!hasBotFramework()) return fuse
  return [
    peer('Bot Framework', botFrameworkMatcher(localeCode)),
    peer('Bot Framework, partial', botFrameworkMatcher(localeCode, true)),
    ...fuse,
  ]
}

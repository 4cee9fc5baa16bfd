import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import Fuse from 'fuse.js'
import type { Case } from '../cases/format'
import type { Contender } from './types'

type RecognizeChoices = (
  utterance: string,
  choices: { value: string; synonyms?: readonly string[] }[],
  options: { allowPartialMatches: boolean; locale: string },
) => { resolution: { index: number; score: number } }[]

type Matcher = (testCase: Pick<Case, 'input' | 'options'>) => number | undefined

/** Another library, as one contender for each of its settings. */
export interface Peer {
  name: string
  settings: Contender[]
}

const OFF_AND_ON = [false, true]
/** From nearly exact to very loose. Its default is 0.6. */
const FUSE_THRESHOLDS = [0.2, 0.4, 0.6, 0.8]
const PEERS_FOLDER = new URL('../../peers/', import.meta.url)

export const BOT_FRAMEWORK_MISSING =
  'Bot Framework is not installed, so it is left out. `npm run evals:peers` installs it (135 MB).'

export const hasBotFramework = () => existsSync(new URL('node_modules/botbuilder-dialogs', PEERS_FOLDER))

/** With no setting it works as its own ChoicePrompt does, which takes the match that comes first in the reply. */
export function botFrameworkMatcher(
  localeCode: string,
  { allowPartialMatches = false, withSublabels = false, byScore = false } = {},
): Matcher {
  const recognizeChoices: RecognizeChoices = createRequire(PEERS_FOLDER)('botbuilder-dialogs').recognizeChoices
  const { language, region } = new Intl.Locale(localeCode).maximize()
  const locale = `${language}-${region}`.toLowerCase()
  return ({ input, options }) => {
    const choices = options.map(({ label, sublabel, aliases }) => ({
      value: label,
      synonyms: withSublabels && sublabel ? [...(aliases ?? []), sublabel] : aliases,
    }))
    const matches = recognizeChoices(input, choices, { allowPartialMatches, locale })
    if (byScore) matches.sort((a, b) => b.resolution.score - a.resolution.score)
    return matches[0]?.resolution.index
  }
}

/** By default Fuse.js favours matches at the start of a label, which is no help in reading a reply. */
function fuseMatcher(threshold: number, withSublabels: boolean): Matcher {
  const keys = withSublabels ? ['label', 'aliases', 'sublabel'] : ['label', 'aliases']
  // A blank search would return every option.
  return ({ input, options }) =>
    input.trim() ? new Fuse(options, { keys, threshold, ignoreLocation: true }).search(input)[0]?.refIndex : undefined
}

function setting(features: (string | false)[], match: Matcher): Contender {
  const list = (testCase: Case) => {
    const index = match(testCase)
    return index === undefined ? { kind: 'unclear' } : { kind: 'select', index }
  }
  return { name: features.filter(Boolean).join(', '), isPeer: true, tasks: { list } }
}

const botFrameworkSettings = (localeCode: string) =>
  OFF_AND_ON.flatMap((allowPartialMatches) =>
    OFF_AND_ON.flatMap((withSublabels) =>
      OFF_AND_ON.map((byScore) =>
        setting(
          [
            allowPartialMatches ? 'partial matches' : 'whole matches',
            withSublabels && 'sublabels',
            byScore && 'top score',
          ],
          botFrameworkMatcher(localeCode, { allowPartialMatches, withSublabels, byScore }),
        ),
      ),
    ),
  )

const fuseSettings = () =>
  FUSE_THRESHOLDS.flatMap((threshold) =>
    OFF_AND_ON.map((withSublabels) =>
      setting([`threshold ${threshold}`, withSublabels && 'sublabels'], fuseMatcher(threshold, withSublabels)),
    ),
  )

/** The peers that are installed. */
export function createPeers(localeCode: string): Peer[] {
  const fuse = { name: 'Fuse.js', settings: fuseSettings() }
  return hasBotFramework() ? [{ name: 'Bot Framework', settings: botFrameworkSettings(localeCode) }, fuse] : [fuse]
}

// The source is written to be read. These steps of the build take out what only its readers need.
import { readFile } from 'node:fs/promises'
import { relative, sep } from 'node:path'
import { minify } from 'terser'
import type { Options } from 'tsup'
import { declarationsAsArrows } from './arrows'
import { inlineFunctions } from './inline-functions'
import { inlineNames } from './inline-names'
import { rewrite } from './rewrite'
import { shortenNames } from './shorten-names'
import { shortenTags } from './shorten-tags'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

const rewriting = (name: string, filter: RegExp, change: (source: string, path: string) => string): Plugin => ({
  name,
  setup(build) {
    build.onLoad({ filter }, async ({ path }) => ({
      contents: change(await readFile(path, 'utf8'), path),
      loader: 'ts',
    }))
  },
})

/** Only the tests run the example of a table's row, or show the name of an ending. */
const withoutExamples = (source: string, path: string) =>
  path.includes(`${sep}proof${sep}`)
    ? source.replace(path.endsWith('endings.ts') ? /^ +(example|name): .*,\n/gm : /^ +example: .*,\n/gm, '')
    : source

/** What turns and forms take apart has getters, which should run once. */
const isPureReader = (path: string) => !/^\.\.|turns|understand|^form|^full/.test(relative('src/reader', path))

/** The files that handle the reader's tokens. `chat/build.ts` has none, and reads a host's messages. */
export const handlesTokens = (path: string) =>
  /src[\\/](reader[\\/](?!chat.build)|model.similarity.(names|stance))/.test(path)

export const shrinkRules = rewriting('shrink-rules', /src[\\/](reader|model)[\\/].*\.ts$/, (source, path) => {
  const shortening = handlesTokens(path) ? [shortenTags, shortenNames] : []
  return rewrite(withoutExamples(source, path), [...(isPureReader(path) ? inlineNames : []), ...shortening])
})

/** The session's pure part: all but the store, and what keeps its queue of replies, its promises and its effects. */
export const shrinkSession = rewriting(
  'shrink-session',
  /src[\\/](session|question)[\\/][\w-]+\.ts$/,
  (source, path) =>
    /(store|replies|promises|effects|lazy|reader)\.ts$/.test(path) ? source : rewrite(source, inlineNames),
)

/** The bridge's pure part. */
export const shrinkBridge = rewriting(
  'shrink-bridge',
  /src[\\/]bridge[\\/](calls|endings|forms|listed|message|reducer|turns|view)\.ts$/,
  (source) => rewrite(source, inlineNames),
)

/** Does the work of `phrases(…)` ahead of time. */
export const joinPhrases = rewriting('join-phrases', /locales[\\/]\w+[\\/](words|commands|form)\.ts$/, (source) =>
  source.replace(/phrases\(\s*('.*?'),?\s*\)/gs, (_, lines: string) =>
    lines.replace(/',\s*'/g, ',').replaceAll(', ', ','),
  ),
)

/**
 * Properties that an app's minifier cannot know to be private. The build shortens them everywhere, so no other part of
 * the library may have a property of such a name. `shrink.test.js` in `packages/tooling` checks that.
 */
export const PRIVATE_PROPERTIES = `
  acts adds adjective agrees agreesOnCondition amends asked clause clauses comesBack declines declining described end
  entry evidence finding fits following form free fromEnd further gap governor hasDecimalComma hasFigure hasGrammar
  hasGrammarName hasHalf hasPrefix hasTimes heads heldBackIds hits infinitiveEndings inflection inPhrase isAsked
  isAtStake isBare isBareYes isBeyondDoubt isByName isByValue isClear isClock isContested isExact isGuess isIn
  isMarked isMonthFirst isMonthOnly isNegated isNumber isOnlyLeave isOpen isOpening isProse isSaid isSeveral isWhether
  isWhich isWhole judgements knowsGrammar lexicon likeness mayBePast mayHaveValues mendable mended mention minutes
  named names negated noun nouns nth objectionTo order pastDay pointedAt reading reference references refusedIds
  relatives roles root saysMore saysNo score shortWeekdays singular stakes stance start strength stretch
  stripped sublabels tentative today unexplained upcoming use used verbs via vocabulary weekdays within withReading
  word
`
  .trim()
  .split(/\s+/)

/** The same for a turn on its way through the session. None of these is public, saved or a locale's. */
export const SESSION_PROPERTIES = `
  abortCall byRules corrects coversGuess currentSettings goesTo hadTabIndex insists isMiss isNarrowed isNewScreen
  isRecommended isSudden loads ofApproval ofSeries opens promises supersede verdict
`
  .trim()
  .split(/\s+/)

/** The same for the bridge's own state. None of these is in what a host stores. */
export const BRIDGE_PROPERTIES = `
  callIds carried echo hasResult isEarly isLatest listing losses outbox promptedAt saveCalls saveTexts stage takeWaiting
  unplaced unsent wasPassedOver
`
  .trim()
  .split(/\s+/)

/** What an app's minifier leaves undone. Functions of more than one step stay, with their names, for stack traces. */
export const compress: NonNullable<Options['plugins']>[number] = {
  name: 'compress',
  async renderChunk(source) {
    if (this.format !== 'esm') return
    const { code = source } = await minify(source, {
      module: true,
      mangle: false,
      compress: {
        passes: 2,
        booleans: false,
        pure_getters: true,
        ecma: 2020,
        unsafe_arrows: true,
        inline: false,
        reduce_funcs: false,
        directives: false,
      },
      format: { beautify: true, indent_level: 2, preserve_annotations: true },
    })
    // esbuild heads each file of a chunk with its path.
    const paths = [...source.matchAll(/^\/\/ (\S+\.tsx?)$/gm)].map(([, path]) => path!)
    const isPure = paths.every(
      (path) => isPureReader(path) || /^src.(locales|question|model.protocol.limits)/.test(path),
    )
    return { code: rewrite(inlineFunctions(code, isPure), [declarationsAsArrows]) }
  },
}

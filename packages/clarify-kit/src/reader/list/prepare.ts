import type { Language } from '../../locales/types'
import { unfoldOffset } from '../text/fold'
import { lexiconOf } from '../text/lexicon'
import { NO_TAGS, tagsOf } from '../text/tags'
import { toTokens, type Token } from '../text/tokens'
import { policyOf } from '../../question/policies'
import type { Question } from '../../question/types'
import { isLetter } from '../words/word'
import { askedOf } from './asked'
import { withoutMarkers } from './markers'
import { isNegated } from './negated'
import { stakesOf } from './stakes'
import type { Hit, List, Name } from './types'

type Index = Map<string, Hit[]>

/** The "A" of "Plan A" is a badge, and the "a" of "Use a library" is not. */
function isBadge(text: string, tokens: readonly Token[], index: number) {
  const token = tokens[index]!
  // A whole label may be spelt like a small word of grammar, as "Té" is.
  if (tokens.length === 1 && token.is.filler) return true
  if (token.content || !isLetter(token)) return false
  const isCapital = token.gap === ' ' && !token.is.speaker && text[unfoldOffset(text, token.at)] !== token.text
  return isCapital || /^$|^ ?[:.)\]–—-] ?/.test(tokens.at(index + 1)?.gap ?? '')
}

const withBadges = (text: string, tokens: readonly Token[]) =>
  tokens.map((token, index) => (isBadge(text, tokens, index) ? { ...token, is: NO_TAGS, content: true } : token))

/** "[A]pply" is "Apply", with the badge "A". */
const withBadgeApart = (label: string) => label.replace(/^[[(](\p{L})[\])](?=\p{Ll})/u, '$& $1')

/** A label that ends in "(Recommended)". */
const isMarkedRecommended = (tokens: readonly Token[]) =>
  tokens.length > 1 && !!tokens.at(-1)!.is.recommended && tokens.at(-1)!.gap.includes('(')

/** A time is also found without its "pm", or with either half if it has none, and by its hour or its bare digits. */
function otherSpellings({ key, text }: Token) {
  const halves = key.endsWith('m') ? [key.slice(0, -2)] : [key + 'am', key + 'pm']
  return [...halves, ...[key, text, text.replace(':', '')].map((digits) => String(parseInt(digits)))]
}

/** A word that an option repeats more often than this says nothing more, and would only make each reply slower. */
const MOST_REPEATS = 4

function addHit(index: Index, key: string, hit: Hit) {
  const known = index.get(key)
  const hits = known ?? [hit]
  if (!known) index.set(key, hits)
  else if (known.at(-MOST_REPEATS)?.name !== hit.name) known.push(hit)
  return hits
}

function addTokens(index: Index, name: Name, tokens: readonly Token[], vocabulary: Token[]) {
  const isName = tokens === name.tokens
  const has = tagsOf(tokens)
  const negates = !!(has.negation || has.except)
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!

    if (!isName && !token.content) continue
    const hit = { name, at: isName ? at : undefined, negated: negates && isNegated(tokens, at) }
    const hits = addHit(index, token.key, hit)
    const isNewToNames = isName && (hits.length === 1 || hits.at(-2)!.at === undefined)
    if (isNewToNames) vocabulary.push(token)

    if (token.minutes !== undefined) for (const key of otherSpellings(token)) addHit(index, key, hit)
  }
}

export function prepare(question: Question, locale: Language, now = Date.now): List {
  const lexicon = lexiconOf(locale)
  const policy = policyOf(question)
  const index: Index = new Map()
  const { names, isMarked } = withoutMarkers(
    question.options.map(({ label }) => toTokens(withBadgeApart(label), lexicon)),
  )
  const labels: (readonly Token[])[] = []
  const sublabels: (readonly Token[])[] = []
  const vocabulary: Token[] = []
  const recommended: number[] = []
  let order = 0

  function addName(text: string, tokens: readonly Token[], option: number) {
    const name = { order: order++, option, tokens: withBadges(text, tokens) }
    addTokens(index, name, name.tokens, vocabulary)
    return name
  }

  question.options.forEach(({ label, sublabel, aliases, recommended: isFlagged }, option) => {
    const isRecommended = isMarkedRecommended(names[option]!)
    if (isRecommended || isFlagged) recommended.push(option)
    const name = addName(label, isRecommended ? names[option]!.slice(0, -1) : names[option]!, option)
    labels.push(name.tokens)
    sublabels.push(toTokens(sublabel ?? '', lexicon))
    addTokens(index, name, sublabels[option]!, vocabulary)
    if (policy.aliases !== false) for (const alias of aliases ?? []) addName(alias, toTokens(alias, lexicon), option)
  })
  const asked = askedOf(question, lexicon)
  const within = labels.map((_, option) => option)
  return {
    question,
    locale,
    lexicon,
    policy,
    labels,
    sublabels,
    index,
    vocabulary,
    asked,
    stakes: stakesOf(question.options, labels, asked, lexicon),
    recommended,
    isMarked: isMarked || !!question.markers,
    within,
    shown: within.slice(0, question.pageSize ?? undefined),
    now,
  }
}

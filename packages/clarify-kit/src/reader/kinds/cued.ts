import { choose } from '../choose'
import type { Clause } from '../clauses/types'
import type { Finding, Judged } from '../finding'
import { perList } from '../list/per-list'
import type { List } from '../list/types'
import { isComplaint } from '../proof/grammar'
import { toTokens, type Token } from '../text/tokens'
import { isCommon, isPadding } from '../words/word'

/** A cue, or one word of a description. */
interface Cue {
  readonly option: number
  readonly tokens: readonly Token[]
  readonly isProse: boolean
}

/** A cue only suggests, so the start of a word will do: "charging" fits "charged". */
const rootOf = ({ key }: Token) => key.replace(/(...)(ing|ed?)$/, '$1').slice(0, 6)

/** The cues that have each root. */
const cuesOf = /* @__PURE__ */ perList(({ question, lexicon }) => {
  const index = new Map<string, Cue[]>()
  function add(cue: Cue) {
    for (const root of cue.tokens.map(rootOf)) {
      if (!index.has(root)) index.set(root, [])
      index.get(root)!.push(cue)
    }
  }
  question.options.forEach(({ cues, description }, option) => {
    for (const cue of cues ?? [])
      add({ option, tokens: toTokens(cue, lexicon).filter((it) => !isPadding(it)), isProse: false })
    for (const it of toTokens(description ?? '', lexicon))
      if (it.content && !isCommon(it)) add({ option, tokens: [it], isProse: true })
  })
  return index
})

const negates = ({ is }: Token) => is.negation || is.except

/** The "invoice" of "not the invoice", but not that of "I didn't get the invoice". */
function refusedIn(clause: Clause, list: List) {
  const refuses = clause.stance === 'refusal' && !clause.has.trouble && !isComplaint(clause, list)
  return refuses ? clause.words.slice(clause.words.findIndex(negates)) : []
}

/** How far each option's cues fit the reply. A word counts once, and half where the rest of its cue is missing. */
function scoresOf({ list, words, clauses, has }: Judged) {
  const said = new Map(words.map((word) => [rootOf(word), word]))
  const refused = clauses.flatMap((clause) => refusedIn(clause, list))
  const telling = clauses.flatMap(({ unexplained }) => unexplained).filter((word) => !isCommon(word))
  // A description has many words, so it must have half of the reply's. Where own answers are welcome, two at least.
  const proseWeight = Math.min(list.question.allowOther && !has.one ? 0.5 : 1, 2 / telling.length)
  const scores = list.labels.map(() => 0)
  for (const [root, word] of said) {
    const weights = new Map<number, number>()
    for (const { option, tokens, isProse } of cuesOf(list).get(root) ?? []) {
      if (refused.includes(word) && !tokens.some(negates)) continue
      const isWhole = tokens.every((token) => said.has(rootOf(token)))
      const weight = isProse ? proseWeight : isWhole ? 1 : word.content ? 0.5 : 0
      weights.set(option, Math.max(weights.get(option) ?? 0, weight))
    }
    for (const [option, weight] of weights) scores[option]! += weight
  }
  return scores
}

/** Even where the rules are sure of these, words that they do not know may describe an option. */
const WEAK_KINDS = ['exit', 'reject-list', 'reject', 'hesitate', 'ambiguous']

/** An option's `cues` and `description` may suggest it, where the rules have found nothing better. They never select. */
export function cued(reply: Judged, { reading: { kind, rule }, isOpen }: Finding): Finding | undefined {
  const { list, references, clauses, unexplained, has } = reply
  const isWeak = isOpen || (unexplained > 0 && !has.exit && WEAK_KINDS.includes(kind))
  if (!isWeak || clauses.some(({ stance }) => stance === 'question')) return
  if (!list.question.options.some(({ cues, description }) => cues ?? description)) return
  // A label's own words come first, so cues only tell apart the options that share them.
  const name = references.find(
    ({ likeness, strength, isGuess }) =>
      likeness && (strength !== 'slight' || (kind === 'confirm' && likeness.named && !isGuess)),
  )
  if (name?.options.length === 1) return

  const scores = scoresOf(reply)
  const [best, next] = [...(name?.options ?? list.within)].sort((a, b) => scores[b]! - scores[a]!)
  const score = scores[best!]!
  const foreign = clauses
    .flatMap((it) => it.unexplained)
    .filter((word) => !word.is.everyday && !cuesOf(list).has(rootOf(word))).length
  // One word in common is too little where three fit nothing, or two in a command.
  const least = foreign > (rule === 'command-or-question' ? 1 : 2) ? 1.5 : 1
  if (score < least || score === scores[next!]) return
  const found = choose(list, {
    options: [best!],
    rule: 'cue',
    evidence: 'loose',
    // A yes must not drop what the cues do not account for.
    rest: unexplained > score || list.question.picksBy === 'mention' ? reply.text.trim() : undefined,
    doubts: ['it rests on the option’s description or cues'],
  })
  return found.reading.kind === 'confirm' ? found : undefined
}

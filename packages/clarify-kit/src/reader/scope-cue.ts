import type { Language } from '../locales/types'
import { unfoldOffset } from './text/fold'
import { lexiconOf } from './text/lexicon'
import { toTokens, type Token } from './text/tokens'
import type { List } from './list/types'
import { parse } from './parse'
import { restOf, saysSomething } from './rest'
import { afterPhrase, isPadding, tagsAt, type Word } from './words/word'

const slice = (text: string, from: Token | undefined, to: Token | undefined) =>
  text.slice(from ? unfoldOffset(text, from.at) : 0, to ? unfoldOffset(text, to.at) : undefined)

/** Where the cue stands around a scope's name at `start`, if it is one. */
function cueAround(tokens: readonly Token[], start: number, end: number) {
  // Some languages put the cue's word after the name.
  if (tagsAt(tokens, end).from && !tokens[end]!.gap) return { from: start, to: afterPhrase(tokens, end) }
  const hasArticle = tagsAt(tokens, start - 1).article
  const from = start - (hasArticle ? 2 : 1)
  if (!tagsAt(tokens, from).from) return
  const isNoun = (index: number) => index < tokens.length && tokens[index]!.content && !tokens[index]!.gap.trim()
  if (!isNoun(end) || from === 0) return { from, to: end }
  // "from the active list" is a cue, and "in active projects" names something else.
  return hasArticle && !isNoun(end + 1) ? { from, to: end + 1 } : undefined
}

/** The reply without its "from NAME", if it has that cue. */
export function withoutCue(text: string, tokens: readonly Token[], scope: string, locale: Language) {
  const name = toTokens(scope, lexiconOf(locale))
  for (let start = 0; name.length && start < tokens.length; start++) {
    const isName = name.every(({ key }, offset) => tokens[start + offset]?.key === key)
    const cue = isName && cueAround(tokens, start, start + name.length)
    if (!cue) continue
    const after = tokens.at(cue.to)
    // The punctuation after the cue still parts what follows from what came before.
    const tail = after ? after.gap + slice(text, after, undefined) : ''
    return (slice(text, undefined, tokens[cue.from]).trimEnd() + tail).trim()
  }
}

/** What a reply with its cue removed asks to open. */
interface Opening {
  /** The clause that asks, as typed. */
  readonly text: string
  /** The same without verbs of opening, courtesy and articles. It is for a model, and never selects by itself. */
  readonly stripped: string
  readonly rest?: string
}

const isKept = (word: Word) => !isPadding(word) && !word.is.choose && !word.is.speaker && !word.is.wish

/** None, if the reply refuses, asks or does something else: "unpin sample2". */
export function openingIn(text: string, list: List): Opening | undefined {
  const reply = parse(text, list)
  const clause = reply.clauses.find(({ has, words }) => has.open || words.some(({ content }) => content))
  if (!clause || reply.clauses.slice(0, clause.index + 1).some(({ stance }) => stance !== 'statement')) return
  if (!clause.has.open && !clause.words.find(({ content }) => content)?.hits.length) return
  const later = reply.clauses.slice(clause.index + 1)
  if (later.some(({ stance, unexplained }) => stance === 'refusal' && !unexplained.length)) return

  const others = later.filter((it) => saysSomething(it) && !it.references.length)
  const end = others[0]?.start ?? reply.words.length
  const own = slice(text, undefined, reply.words.at(end)).replace(others.length ? /[\s,.;]+$/u : /$/, '')
  const kept = reply.words.slice(0, end).filter(isKept)
  const after = reply.words.at(reply.words.indexOf(kept.at(-1)!) + 1)
  const stripped = kept.length ? slice(text, kept[0], after).replace(/[\s,.!?]+$/u, '') : own
  return { text: own, stripped, ...restOf(reply, others.length ? [{ start: end, end: reply.words.length }] : []) }
}

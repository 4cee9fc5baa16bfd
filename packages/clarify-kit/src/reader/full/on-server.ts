import { withDeadline } from '../../model/protocol/deadline'
import { validate, type Option } from '../../question'
import { forwardOf, pickedBy } from '../../session/outcome'
import { pageOf } from '../../session/paging'
import type { Reply } from '../../session/replies'
import { inSeries, isReviewed } from '../../session/series'
import type { Guess, Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import type { AskedQuestion } from '../../session/types'
import { inAdvance } from '../form/in-advance'
import { say } from '../form/say'
import { isValue } from '../references/among'
import { readAgainst, readInView } from '../turns/lists'

// A question with a `cursor` holds only some of its options.

const DEFAULT_TIMEOUT_MS = 10_000

/** These may be about an option that is not loaded. */
const FITTING_NOTHING: readonly Turn['verdict']['kind'][] = [
  'unclear',
  'ambiguous',
  'new-topic',
  'give-up',
  'detail',
  'other',
  'confirm',
  'remark',
]

/** A place on screen or a whole name means the same whatever else the server has. "The oldest" does not. */
function isBeyondUnloaded({ verdict }: Turn, text: string, state: State, settings: Settings) {
  if (['confirmed', 'click', 'position', 'number', 'letter', 'exact-label'].includes(verdict.rule)) return true
  const { references, words } = readInView(state, text, settings).reply
  const numbers = references.flatMap(({ form, start }) => (form === 'number' ? words[start]!.number! : []))
  if (verdict.kind === 'select' && numbers.some((it) => pageOf(state).ids[it - 1] === verdict.optionId)) return true
  const isNamedWhole = (id: string) =>
    references.some(
      ({ likeness, options }) => likeness?.isWhole && options.some((it) => state.question!.options[it]!.id === id),
    )
  return !references.some(({ form }) => form === 'extreme') && pickedBy({ verdict }).every(isNamedWhole)
}

/** "the tent is broken" answers a later question of a form, and may name an option of this one that is not loaded. */
function mayNameUnloaded({ answers, unused }: Turn, text: string, state: State, settings: Settings) {
  if (Object.hasOwn(answers!, state.question!.id)) return false
  const hasWordsLeft = !!unused || Object.values(answers!).some(({ note }) => note)
  return hasWordsLeft || readInView(state, text, settings).named.length > 0
}

/** A pick in a form, with what the words that led to it said to the other questions. */
function withHeldAnswers(turn: Turn, text: string, state: State, settings: Settings): Turn {
  const { series, guess, held } = state.memory
  const words = guess ?? held
  const own = inSeries(state, turn, text)
  if (!words || !own.answers || !isReviewed(series!)) return turn
  return { ...own, answers: { ...inAdvance(series!, words.text, settings).answers, ...own.answers } }
}

/** What a reply comes to while more options remain: it may turn a page, search, or only suggest. */
export function withServer(read: () => Turn, { text, query }: Reply, state: State, settings: Settings): Turn {
  const { question, memory, status } = state
  const canLoad = !!settings.loadOptions
  if (!text) return { ...showing('page'), loads: canLoad ? (query ?? memory.retry?.query ?? '') : undefined }
  const turn = read()
  const { kind, rule } = turn.verdict
  if (!question!.cursor || turn.corrects || turn.opens || turn.goesTo) return turn
  if (turn.answers) return canLoad && mayNameUnloaded(turn, text, state, settings) ? { ...turn, loads: text } : turn
  if (kind === 'more' && canLoad) return { ...showing('page'), loads: memory.retry?.query ?? '' }

  const [optionId] = pickedBy(turn)
  const isAmongResults = memory.held && memory.narrowedIds?.includes(optionId!)
  if (optionId === undefined) {
    const { asks, saysMore, named } = readInView(state, text, settings)
    const isAnswered =
      rule === 'qualified-yes' || rule === 'asked-again' || turn.cause === 'disabled' || turn.ownAnswer || turn.sends
    const isOwn = kind === 'other' && status === 'refining'
    // Where a mention picks, so does "where is my tent?".
    const mayPoint = asks ? question!.picksBy === 'mention' && kind !== 'answer' : FITTING_NOTHING.includes(kind)
    const searches = canLoad && mayPoint && !isAnswered && !isOwn && (saysMore || named.length > 0)
    return searches ? { ...turn, loads: text } : turn
  }
  if (isAmongResults || isBeyondUnloaded(turn, text, state, settings))
    return withHeldAnswers(turn, text, state, settings)
  const suggestion: Turn = question!.multiple
    ? { verdict: { kind: 'ask', rule: 'ticked', rest: turn.verdict.rest }, ticks: pickedBy(turn) }
    : { verdict: { kind: 'confirm', optionId, rule }, guess: { text, rest: turn.verdict.rest ?? null } }
  return canLoad && !question!.multiple ? { ...suggestion, loads: text } : suggestion
}

function withOptions(question: AskedQuestion, options: readonly Option[], cursor: string | undefined): AskedQuestion {
  const known = new Set(question.options.map(({ id }) => id))
  const grown = { ...question, cursor, options: [...question.options, ...options.filter(({ id }) => !known.has(id))] }
  validate(grown)
  return grown
}

function nextPage(opens: AskedQuestion, state: State): Turn {
  const known = state.question!.options.length
  const page = Math.floor(Math.min(known, opens.options.length - 1) / (opens.pageSize ?? Infinity))
  return { ...showing('page'), opens, view: { page } }
}

/** What a search said beyond finding its option. Where the rules cannot tell, any sentence may say more. */
function restOf(query: string, opens: AskedQuestion, settings: Settings) {
  const { reading, further, reply, asks } = readAgainst(opens, query, settings)
  if (opens.picksBy === 'mention') return asks || reply.unexplained > 0 ? query : null
  const isRead = ['select', 'select-many', 'confirm'].includes(reading.kind)
  return reading.rest ?? (!isRead && reply.unexplained > 1 ? query : (further ?? null))
}

/** A server may match words alone, so "the tent from last month" is narrowed by its date here. */
function fittingValues(found: readonly Option[], query: string, opens: AskedQuestion, settings: Settings) {
  const { judgements } = readAgainst({ ...opens, options: found }, query, settings).reply
  const values = judgements.filter(({ use, mention }) => use !== 'refused' && isValue(mention.reference))
  const fitting = found.filter((_, at) => values.every(({ mention }) => mention.reference.options.includes(at)))
  return fitting.length ? fitting : found
}

/** Search results are offered, and never picked. The `words` that found them wait for the pick. */
function offering(opens: AskedQuestion, found: readonly Option[], words: Guess | undefined): Turn {
  const optionIds = found.map(({ id }) => id)
  const rule = 'search'
  if (optionIds.length > 1) return { verdict: { kind: 'ambiguous', optionIds, rule }, opens, held: words }
  return { verdict: { kind: 'confirm', optionId: optionIds[0]!, rule }, opens, guess: words }
}

/** Asks the host's server. It comes to nothing where a search finds nothing, and the reply then stands as it was read. */
export async function loading(turn: Turn, state: State, settings: Settings, signal: AbortSignal) {
  const question = state.question!
  const query = turn.loads!
  const request = query ? { question, query } : { question, cursor: question.cursor }
  // A second try holds the same words as the first, unless the host has had them.
  const coversGuess = state.memory.guess?.text === query
  const holdsWords = !!query && (coversGuess || turn.verdict.rule !== 'page')
  try {
    const load = (signal: AbortSignal) => settings.loadOptions!(request, { signal })
    const { options, cursor } = await withDeadline(load, settings.loadTimeoutMs ?? DEFAULT_TIMEOUT_MS, signal)
    if (!query) return nextPage(withOptions(question, options, cursor ?? undefined), state)
    const found = options.filter(({ disabled }) => !disabled)
    if (!found.length) return
    const opens = withOptions(question, found, question.cursor)
    const words = holdsWords ? { text: query, rest: restOf(query, opens, settings) } : undefined
    return { ...offering(opens, fittingValues(found, query, opens, settings), words), coversGuess }
  } catch {
    const retry = { query, label: say('retryPill', settings) }
    const failed: Turn = { ...showing('load-failed'), says: say('loadFailedLead', settings), view: { retry } }
    if (!holdsWords) return failed
    // A host that takes all unread text must not miss "human" because its search is down.
    if (settings.unread === 'forward' && forwardOf(turn, query) === query) return { ...failed, sends: query }
    return { ...failed, guess: { text: query, rest: query }, coversGuess, unread: query }
  }
}

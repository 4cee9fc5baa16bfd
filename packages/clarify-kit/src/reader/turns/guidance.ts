import { guiding } from '../../locales/en/basic'
import { listOf } from '../../locales/list-of'
import { fill, nameOf } from '../../locales/say'
import { pageOf } from '../../session/paging'
import type { Key, Parts } from '../../session/prompts'
import { optionOf, type Settings, type State } from '../../session/state'
import type { Turn } from '../../session/turn'
import type { AskedQuestion } from '../../session/types'

// What the kit says after typed text. It loads with the reader, since no click leads to it.

/** Up to this many options are named in a prompt. */
const MOST_NAMED = 4

const LEADS: Partial<Record<NonNullable<Turn['cause']>, Key>> = {
  disabled: 'unavailableLead',
  'past-end': 'pastEndLead',
  'no-fit': 'noFitLead',
  limits: 'limitsLead',
}

export const english: Record<string, string> = guiding

/** The escalation ladder: each miss gets plainer guidance. */
function ladder(firstTail: Key, { attemptCount }: State, { maxAttempts }: Settings): Parts {
  if (attemptCount >= maxAttempts) return [false, 'whichCloser', 'lastMissTail']
  if (attemptCount > 1) return [false, 'whichCloser', 'secondMissTail']
  return [attemptCount > 0 && 'missLead', 'which', firstTail]
}

function afterSoftPick({ options, final }: AskedQuestion): Parts {
  const tail = options.length === 2 ? 'softTailOfTwo' : 'softTail'
  return ['softLead', false, options.length > 1 && !final && tail]
}

/** The parts of the prompt, given those that a click would have led to. */
export function guidance(
  plain: Parts | undefined,
  before: State,
  state: State,
  turn: Turn,
  settings: Settings,
): Parts | undefined {
  const { verdict, cause } = turn
  const { kind } = verdict
  const { question, status, suggestedIds, selectedIds } = state
  if (!plain) return kind === 'select' && verdict.soft ? afterSoftPick(question!) : undefined
  if (status === 'refining' && kind === 'hesitate') return ['hesitationLead', plain[1], plain[2]]
  if (kind === 'confirm' && verdict.unweighed) return ['unweighedLead', 'didYouMean']
  if (status !== 'asking') return plain
  if (kind === 'hesitate') return ['hesitationLead', 'whichSoundsCloser', state.hesitationCount > 1 && 'hesitationTail']
  if (kind === 'reject' && cause !== 'other-one' && cause !== 'torn') {
    if (cause === 'bare-no' || cause === 'declined') return ['noLead', 'which', 'noTail']
    return ['notThatLead', suggestedIds.length ? 'didYouMean' : 'whichInstead', 'notThatTail']
  }
  if (turn.ticks) return [selectedIds.length ? 'tickedLead' : 'noTicksLead', 'which', 'tickedTail']
  const [lead, base, tail] = ladder(plain[2], state, settings)
  if (cause === 'noise' && before.memory.heardNoise) return ['noiseLead', base, 'noiseTail']
  if (kind === 'ambiguous' && cause !== 'assent') {
    if (suggestedIds.length === question!.options.length) return ['ambiguousLead', base, tail]
    return [suggestedIds.length > MOST_NAMED ? 'narrowedLead' : 'namedLead', base, tail]
  }
  return [(cause && LEADS[cause]) ?? (kind === 'unclear' && lead), base, tail]
}

/** The sublabels, where they are few and short enough to be places: " (Docs or Notes)". */
function placesIn({ options }: AskedQuestion, { locale }: Settings) {
  const places = [...new Set(options.map(({ sublabel = '' }) => sublabel))]
  const arePlaces = places.length > 1 && places.length < 4 && places.every((place) => place && place.length < 25)
  return arePlaces ? ` (${listOf(locale, places, 'disjunction')})` : ''
}

/** What the placeholders of one string stand for. Names take long to join, so only a string that has them pays. */
export function guidanceValues(template: string, state: State, { verdict }: Turn, settings: Settings) {
  const { locale, example } = settings
  const question = state.question!
  const say = (key: keyof typeof guiding) => locale?.prompts[key] ?? guiding[key]
  const nameById = (id: string) => nameOf(optionOf(question, id)!, question.options)
  const named = state.suggestedIds.length ? state.suggestedIds : state.selectedIds
  return {
    positions: say(pageOf(state).ids.length === 2 ? 'positionsOfTwo' : 'positions'),
    detail: say(state.attemptCount > 1 ? 'fewWords' : 'oneDetail'),
    example: example ? fill(say('example'), { example }) : '',
    labels: template.includes('{labels}') ? listOf(locale, named.map(nameById)) : '',
    places: template.includes('{places}') ? placesIn(question, settings) : '',
    // A server has more than the list holds.
    ...(question.cursor &&
      !state.memory.narrowedIds &&
      template.includes('{to}') && { fitting: `${pageOf(state).total}+` }),
    words: 'unweighed' in verdict ? verdict.unweighed : '',
  }
}

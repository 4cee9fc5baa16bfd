import { limitsOf } from '../interpret'
import { fill, listOf, nameOf } from '../locales/say'
import type { Prompts } from '../locales/types'
import { optionOf, type Settings, type State } from './state'
import type { Turn } from './turns/types'
import type { Control, Prompt } from './types'

type Key = keyof Prompts | undefined | false
type Parts = [lead?: Key, base?: Key, tail?: Key]

const HESITATIONS_BEFORE_EXITS = 3

export const toPrompt = (lead: string, base = '', tail = ''): Prompt => {
  return { lead, base, tail, text: [lead, base, tail].filter(Boolean).join(' ') }
}

/** The escalation ladder: each miss gets plainer guidance. */
function ladder({ question, attemptCount }: State, { maxAttempts }: Settings): Parts {
  const { options, multiple } = question!
  if (attemptCount >= maxAttempts) return [false, 'whichCloser', 'lastMissTail']
  if (attemptCount > 1) return [false, 'whichCloser', 'secondMissTail']
  const tail = multiple ? 'manyTail' : options.length === 2 ? 'firstTailOfTwo' : 'firstTail'
  return [attemptCount > 0 && 'missLead', 'which', tail]
}

function partsFor(before: State, state: State, { verdict, cause }: Turn, settings: Settings): Parts | undefined {
  const { kind } = verdict
  const count = state.question?.options.length
  if (kind === 'exit') return ['noLead', !verdict.rest && 'exit']
  if (kind === 'select') {
    return verdict.soft ? ['softLead', false, count === 2 ? 'softTailOfTwo' : count! > 2 && 'softTail'] : undefined
  }
  if (!count || state.status === 'selected') return
  if (state.status === 'refining') {
    return [kind === 'hesitate' ? 'hesitationLead' : 'refineLead', 'refine', settings.onMore && 'refineTail']
  }
  if (kind === 'confirm') return [false, 'didYouMean']
  if (kind === 'confirm-exit') return [false, 'confirmExit']
  if (kind === 'hesitate') return ['hesitationLead', 'whichSoundsCloser', state.hesitationCount > 1 && 'hesitationTail']
  if (kind === 'reject' && cause !== 'other-one' && cause !== 'torn') {
    if (cause === 'bare-no' || cause === 'declined') return ['noLead', 'which', 'noTail']
    return ['notThatLead', state.suggestedIds[0] ? 'didYouMean' : 'whichInstead', 'notThatTail']
  }
  const [lead, base, tail] = ladder(state, settings)
  if (cause === 'noise' && before.memory.heardNoise) return ['noiseLead', base, 'noiseTail']
  if (kind === 'ambiguous' && cause !== 'assent') return ['ambiguousLead', base, tail]
  const causes: Record<string, Key> = { disabled: 'unavailableLead', 'past-end': 'pastEndLead', limits: 'limitsLead' }
  return [(cause && causes[cause]) ?? (kind === 'unclear' && lead), base, tail]
}

/** What the kit says after a verdict has taken the session from `before` to `state`. */
export function promptFor(before: State, state: State, turn: Turn, settings: Settings): Prompt | null {
  const { verdict } = turn
  const parts = partsFor(before, state, turn, settings)
  if (!parts) return null
  const { locale, example } = settings
  const { prompts } = locale
  const { question } = state
  const options = question?.options ?? []
  const places = [...new Set(options.map(({ sublabel = '' }) => sublabel))]
  const arePlaces = places.length > 1 && places.length < 4 && places.every((place) => place && place.length < 25)
  const subject = optionOf(question, (verdict as { optionId?: string }).optionId ?? state.suggestedIds[0]) ?? options[0]
  const values = {
    ...(question && limitsOf(question)),
    count: options.length,
    label: subject && nameOf(subject, options),
    positions: options.length === 2 ? prompts.positionsOfTwo : prompts.positions,
    places: arePlaces && parts[2] === 'noTail' ? ` (${listOf(locale, places, 'disjunction')})` : '',
    detail: state.attemptCount > 1 ? prompts.fewWords : prompts.oneDetail,
    example: example ? fill(prompts.example, { example }) : '',
  }
  const say = (key: Key) => (key ? fill(prompts[key], values) : '')
  const [lead, base, tail] = parts
  const asksWhich = base && base.startsWith('which')
  const fitted = question?.multiple ? 'whichMany' : options[1] ? base : 'didYouMean'
  return toPrompt(say(lead), asksWhich ? question!.text || say(fitted) : say(base), say(tail))
}

/** The pills that stand after the options. */
export function controlsFor({ status, question, attemptCount, hesitationCount }: State, settings: Settings) {
  const { prompts } = settings.locale
  const controls: Control[] = []
  if (!question || status === 'selected') return controls
  const isStuck = attemptCount >= settings.maxAttempts || hesitationCount >= HESITATIONS_BEFORE_EXITS
  const isRefining = status === 'refining'
  if (question.multiple) controls.push({ id: 'done', label: prompts.donePill })
  if (isRefining && settings.onMore) controls.push({ id: 'more', label: prompts.morePill })
  if (isStuck && !isRefining) controls.push({ id: 'none', label: prompts.nonePill })
  if (isStuck) controls.push({ id: 'start-over', label: prompts.startOverPill })
  return controls
}

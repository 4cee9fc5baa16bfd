import { limitsOf } from '../question'
import { fill, listOf, nameOf } from '../locales/say'
import type { Prompts } from '../locales/types'
import { pageOf } from './paging'
import { optionOf, type Settings, type State } from './state'
import type { Turn } from './turn'
import type { AskedQuestion, Prompt } from './types'

type Key = keyof Prompts | undefined | false
type Parts = [lead?: Key, base?: Key, tail?: Key]

/** Up to this many options are named in a prompt. */
const MOST_NAMED = 4

const LEADS: Partial<Record<NonNullable<Turn['cause']>, Key>> = {
  disabled: 'unavailableLead',
  'past-end': 'pastEndLead',
  'no-fit': 'noFitLead',
  limits: 'limitsLead',
}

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

function afterSoftPick({ options, final }: AskedQuestion): Parts {
  const tail = options.length === 2 ? 'softTailOfTwo' : 'softTail'
  return ['softLead', false, options.length > 1 && !final && tail]
}

function whileRefining({ question }: State, { verdict }: Turn, { onMore }: Settings): Parts {
  if (question!.allowOther) return [verdict.kind === 'hesitate' && 'hesitationLead', 'ownAnswer']
  if (question!.exhaustive) return [verdict.kind === 'hesitate' ? 'hesitationLead' : 'refineLead']
  return [verdict.kind === 'hesitate' ? 'hesitationLead' : 'refineLead', 'refine', onMore && 'refineTail']
}

function partsFor(before: State, state: State, turn: Turn, settings: Settings): Parts | undefined {
  const { verdict, cause } = turn
  const { kind } = verdict
  const { question, status, suggestedIds, selectedIds } = state
  if (kind === 'exit') return ['noLead', !verdict.rest && 'exit']
  if (!question) return
  if (status === 'selected') return kind === 'select' && verdict.soft ? afterSoftPick(question) : undefined
  if (status === 'refining') return whileRefining(state, turn, settings)
  if (state.confirming === 'exit') return [false, 'confirmExit']
  if (status === 'confirming') return [kind === 'confirm' && !!verdict.unweighed && 'unweighedLead', 'didYouMean']
  if (kind === 'hesitate') return ['hesitationLead', 'whichSoundsCloser', state.hesitationCount > 1 && 'hesitationTail']
  if (kind === 'reject' && cause !== 'other-one' && cause !== 'torn') {
    if (cause === 'bare-no' || cause === 'declined') return ['noLead', 'which', 'noTail']
    return ['notThatLead', suggestedIds.length ? 'didYouMean' : 'whichInstead', 'notThatTail']
  }
  if (turn.ticks) return [selectedIds.length ? 'tickedLead' : 'noTicksLead', 'which', 'tickedTail']
  const [lead, base, tail] = ladder(state, settings)
  if (cause === 'noise' && before.memory.heardNoise) return ['noiseLead', base, 'noiseTail']
  if (kind === 'ambiguous' && cause !== 'assent') {
    if (suggestedIds.length === question.options.length) return ['ambiguousLead', base, tail]
    return [suggestedIds.length > MOST_NAMED ? 'narrowedLead' : 'namedLead', base, tail]
  }
  return [(cause && LEADS[cause]) ?? (kind === 'unclear' && lead), base, tail]
}

/** "Where it is or what it's called" suits only a search for a thing, among several. */
function fittedTail(tail: Key, question: AskedQuestion, isInForm: boolean): Key {
  const { options, multiple, text, optional, allowOther, exhaustive, approval } = question
  if (question.review) return tail && 'reviewTail'
  if (question.input) return tail && 'ownAnswer'
  if (!tail || tail === 'tickedTail' || tail === 'refineTail' || tail.startsWith('soft')) return tail
  if (optional) return false
  if (allowOther) return 'otherTail'
  if (approval || (options.length === 1 && !multiple)) return 'oneTail'
  if (exhaustive || isInForm) return multiple ? 'closedManyTail' : 'closedTail'
  const assumesSearch = tail.startsWith('first') || tail === 'noTail' || tail === 'notThatTail'
  return text && assumesSearch ? 'plainTail' : tail
}

/** The sublabels, where they are few and short enough to be places: " (Docs or Notes)". */
function placesIn({ options }: AskedQuestion, { locale }: Settings) {
  const places = [...new Set(options.map(({ sublabel = '' }) => sublabel))]
  const arePlaces = places.length > 1 && places.length < 4 && places.every((place) => place && place.length < 25)
  return arePlaces ? ` (${listOf(locale, places, 'disjunction')})` : ''
}

/** What the placeholders of one string stand for. Names take long to join, so only a string that has them pays. */
function valuesFor(template: string, state: State, subjectId: string | undefined, settings: Settings) {
  const { prompts, locale, example } = settings
  const question = state.question!
  const { options, header } = question
  const page = pageOf(state)
  const nameById = (id: string | undefined) => nameOf(optionOf(question, id) ?? options[0]!, options)
  const named = state.suggestedIds.length ? state.suggestedIds : state.selectedIds
  return {
    count: page.ids.length,
    from: page.offset + 1,
    to: page.offset + page.ids.length,
    fitting: page.total,
    number: (state.progress?.index ?? 0) + 1,
    total: state.progress?.count,
    header: header ? `: ${header}` : '',
    positions: page.ids.length === 2 ? prompts.positionsOfTwo : prompts.positions,
    detail: state.attemptCount > 1 ? prompts.fewWords : prompts.oneDetail,
    example: example ? fill(prompts.example, { example }) : '',
    label: template.includes('{label}') ? nameById(subjectId) : '',
    labels: template.includes('{labels}') ? listOf(locale, named.map(nameById)) : '',
    places: template.includes('{places}') ? placesIn(question, settings) : '',
    ...limitsOf(question),
  }
}

/** What the kit says after a turn has taken the session from `before` to `state`. */
export function promptFor(before: State, state: State, turn: Turn, settings: Settings): Prompt | null {
  const parts = partsFor(before, state, turn, settings)
  if (!parts) return null
  const [lead, base, tail] = parts
  const { prompts } = settings
  const { question, suggestedIds, selectedIds, progress, status } = state
  if (!question) return toPrompt(prompts.noLead, base ? prompts[base] : '')

  const unavailableId = turn.verdict.kind === 'unclear' ? turn.verdict.optionId : undefined
  const subjectId = unavailableId ?? suggestedIds[0] ?? selectedIds[0]
  function say(key: Key, changes?: object) {
    const template = key ? prompts[key] : ''
    if (!template.includes('{')) return template
    return fill(template, Object.assign(valuesFor(template, state, subjectId, settings), changes))
  }
  const { ids, total } = pageOf(state)
  const isPaged = status === 'asking' && ids.length < total
  const leads = [
    say(!!progress && question.id !== before.question?.id && 'progressLead'),
    turn.says ??
      say(
        lead,
        lead === 'narrowedLead'
          ? { fitting: suggestedIds.length }
          : { words: 'unweighed' in turn.verdict ? turn.verdict.unweighed : '' },
      ),
    say(isPaged && 'pageLead'),
  ]
  const asksWhich = base && base.startsWith('which')
  const fitted = question.multiple ? 'whichMany' : question.options.length > 1 ? base : !question.input && 'didYouMean'
  const confirmText = base === 'didYouMean' && optionOf(question, subjectId)?.confirmText
  const asked = asksWhich ? question.text || say(fitted) || question.header : confirmText || say(base)
  return toPrompt(leads.filter(Boolean).join(' '), asked, say(fittedTail(tail, question, !!progress)))
}

import { validate } from '../../question'
import { openingIn, withoutCue } from '../scope-cue'
import { newId } from '../../session/questions'
import type { Settings } from '../../session/state'
import type { AskedQuestion } from '../../session/types'
import { actIdsOf, listOf, localeOf, readAgainst, readBare, tokensOf } from './lists'
import { chooseRequest, turnOfChoice } from './model'
import type { Turn } from '../../session/turn'

const RULE = 'scope_cue_widget_'

/** A model may select from this confidence, where the cue's own words name its pick. */
const NAMED_THRESHOLD = 0.75

function resolve(text: string, question: AskedQuestion, settings: Settings): Turn | undefined {
  // The strict policy is for the cue. The pills that may follow are an ordinary list.
  const opens: AskedQuestion = { id: question.id, options: question.options }
  const whole = readAgainst(question, text, settings).reading
  if (whole.kind === 'select') return { opens: question, verdict: { ...whole, rule: RULE + 'exact' } }
  const opening = openingIn(text, listOf(question, settings))
  if (!opening) return
  const rest = opening.rest ? { rest: opening.rest } : {}
  const opened = readAgainst(question, opening.text, settings)
  const exact = opened.reading
  if (exact.kind === 'select') return { opens: question, verdict: { ...exact, ...rest, rule: RULE + 'exact' } }

  const actIds = actIdsOf(question, settings)
  const pills = (rule: string): Turn => ({ opens, verdict: { kind: 'ask', rule: RULE + rule, ...rest } })
  const decide: NonNullable<Turn['consult']>['decide'] = (choice) => {
    if (choice?.decision !== 'need_more_info') {
      const isNamed = opened.named.some((ids) => ids.length === 1 && ids[0] === choice?.choiceId)
      const trusting = {
        ...settings,
        selectThreshold: settings.selectThreshold ?? (isNamed ? NAMED_THRESHOLD : undefined),
      }
      const turn = turnOfChoice(choice, question, trusting, { rule: RULE + 'llm_select', ...rest, heldBackIds: actIds })
      return turn && { ...turn, opens: turn.verdict.kind === 'select' ? question : opens }
    }
    const { reading, evidence } = readAgainst(question, opening.stripped, settings)
    if (reading.kind !== 'select' || evidence !== 'literal')
      return { ...pills('llm_need_more_info'), provenance: 'llm_influenced' }
    const isRisky = actIds.includes(reading.optionId)
    const verdict = { ...reading, ...rest, kind: isRisky ? 'confirm' : 'select', rule: RULE + 'llm_tiebreak' } as const
    return { opens: isRisky ? opens : question, verdict, provenance: 'llm_influenced' }
  }
  return { ...pills('grounding_clarifier'), consult: { request: chooseRequest(opening.stripped, question), decide } }
}

/** The "star it" of "open the sample from active and star it" speaks of the pick, so it waits for one. */
function holding(turn: Turn | undefined, text: string, settings: Settings): Turn | undefined {
  const rest = turn?.verdict.rest
  if (!rest || turn.verdict.kind === 'select' || !readBare(rest, settings).points) return turn
  return { ...turn, verdict: { ...turn.verdict, rest: undefined }, held: { text, rest } }
}

/** "open sample2 from active" is read against the options of the scope `active`. */
export function scopeCue(text: string, settings: Settings): Turn | undefined {
  for (const [name, getOptions] of Object.entries(settings.scopes ?? {})) {
    const rest = withoutCue(text, tokensOf(text, settings), name, localeOf(settings))
    const options = rest ? getOptions() : undefined
    if (!rest || !options?.length) continue
    const question: AskedQuestion = { id: newId(), options, type: 'widget_option' }
    const turn = resolve(rest, question, settings)
    if (!turn) continue
    validate(question)
    const { consult } = turn
    if (!consult) return holding(turn, text, settings)!
    const decide: typeof consult.decide = (...answer) => holding(consult.decide(...answer), text, settings)
    return { ...holding(turn, text, settings)!, consult: { ...consult, decide } }
  }
}

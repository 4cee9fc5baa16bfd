import { submit } from '../../session/click'
import { pageOf } from '../../session/paging'
import { answerTo, isReviewed } from '../../session/series'
import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { idsOf } from '../choose'
import { readInView } from '../turns/lists'
import { isLetter } from '../words/word'
import type { Said } from './terms'

/** Whoever ticks some options and goes on to a later question has finished with those. */
export function withTicksTaken(turn: Turn | undefined, { question, selectedIds, memory }: State): Turn | undefined {
  const series = memory.series!
  const ids = Object.keys(turn?.answers ?? {})
  const goesOn = ids.some((id) => !answerTo(series, id)) && !ids.includes(question!.id)
  const isComplete =
    question!.multiple && memory.tried && submit(question!, selectedIds, '').verdict.kind === 'select-many'
  if (!goesOn || !isComplete || !selectedIds.length || !isReviewed(series)) return turn
  return { ...turn!, answers: { ...turn!.answers, [question!.id]: { optionIds: [...selectedIds] } } }
}

/** "a c", where the pills have letters and several can be ticked. */
export function byLetters({ tokens }: Said, state: State): Turn | undefined {
  const { multiple, markers, options } = state.question!
  const { ids } = pageOf(state)
  const optionIds = tokens.map((token) => (isLetter(token) ? ids[token.key.charCodeAt(0) - 97] : undefined))
  const chosen = options.filter(({ id }) => optionIds.includes(id))
  const isPlain =
    chosen.length === tokens.length && !chosen.some(({ confirm, disabled }) => confirm !== false || disabled)
  if (multiple && markers === 'letters' && isPlain && tokens.length > 1 && !state.selectedIds.length)
    return submit(
      state.question!,
      chosen.map(({ id }) => id),
      'letter',
    )
}

/** In "ham, olives make me sick", the second clause only talks about its option. */
export function withoutTalkedAbout(turn: Turn, text: string, state: State, settings: Settings): Turn {
  const { judgements, list } = readInView(state, text, settings).reply
  const talkedAbout = judgements
    .filter(
      ({ use, mention: { clause } }, at) => at > 0 && use !== 'chosen' && clause.index > 0 && clause.unexplained.length,
    )
    .flatMap(({ mention }) => idsOf(list, mention.reference.options))
  return { ...turn, ticks: turn.ticks!.filter((id) => state.selectedIds.includes(id) || !talkedAbout.includes(id)) }
}

import { commandOf } from '../commands'
import { normalize } from '../text/fold'
import { localeOf, tokensOf } from './lists'
import { pageOf } from '../../session/paging'
import type { Settings, State } from '../../session/state'
import type { Control } from '../../session/types'
import { turnOfControl } from '../../session/click'
import type { Turn } from '../../session/turn'

/** The controls that each command may press. The first that is on screen counts. */
const CONTROLS: Record<NonNullable<ReturnType<typeof commandOf>>, Control['id'][]> = {
  nextPage: ['more'],
  goBack: ['previous', 'all', 'back'],
  showAll: ['all'],
  submit: ['done'],
}

/** The rules read these labels themselves, and may ask first. */
const READ_BY_RULES: Control['id'][] = ['none', 'start-over', 'cancel']

const RULES: Partial<Record<Control['id'], string>> = {
  done: 'confirmed',
  forward: 'unread',
  back: 'previous-question',
  other: 'list-rejection',
  skip: 'skip',
  keep: 'default',
}

/** What the list was narrowed to before its last step. */
function stepBefore({ question, memory: { narrowedIds, narrowedFrom } }: State) {
  const wider = narrowedFrom?.findLast((ids) => ids.length > narrowedIds!.length && ids.includes(narrowedIds![0]!))
  return wider && question!.options.flatMap(({ id }) => (wider.includes(id) ? id : []))
}

/** "more", "go back", "show all" and "done" do what their pills do. */
export function steering(state: State, text: string, settings: Settings): Turn | undefined {
  const { controls } = state
  const { ids, total } = pageOf(state)
  if (!controls.length && ids.length === total) return
  const command = commandOf(tokensOf(text, settings), localeOf(settings))
  const byLabel = controls.find(
    ({ id, label }) => !READ_BY_RULES.includes(id) && normalize(label) === normalize(text.trim()),
  )
  const id = byLabel?.id ?? (command && CONTROLS[command].find((id) => controls.some((control) => control.id === id)))
  const narrowedIds = id === 'all' && command === 'goBack' && stepBefore(state)
  if (narrowedIds) return { verdict: { kind: 'ask', rule: 'page' }, view: { narrowedIds, page: 0 } }
  if (id) return turnOfControl(state, id, undefined, RULES[id] ?? 'page')
  // At the first or the last page, the kit only says where the list stands.
  if (ids.length < total && command && command !== 'submit') return { verdict: { kind: 'ask', rule: 'page' } }
}

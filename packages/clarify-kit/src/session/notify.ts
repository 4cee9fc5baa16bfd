import { optionOf, settlementOf, type Settings, type State } from './state'
import type { Outcome, Settlement } from './types'

/** Runs every callback even if one throws, and then throws the first error, so that it reaches the host. */
function runAll(callbacks: (() => unknown)[]) {
  const errors: unknown[] = []
  for (const callback of callbacks) {
    try {
      callback()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length) throw errors[0]
}

/** Tells the host of a change of state. `cause` is the turn behind it, or how the host itself ended the list. */
export function notify(before: State, after: State, cause: Outcome | 'replaced' | 'dismissed', settings: Settings) {
  const outcome = typeof cause === 'string' ? undefined : cause
  const question = outcome?.question ?? null
  const kind = outcome?.kind
  const isPick = kind?.startsWith('select')
  const options = isPick ? after.selectedIds.map((id) => optionOf(question, id)!) : []
  const ending = isPick ? 'picked' : kind === 'exit' ? 'exited' : 'left'

  // A scope cue can end two lists in one turn: the one that was open, and its own.
  const settlements = [...new Set([before.question, question])].flatMap((ended): Settlement[] => {
    if (!ended || settlementOf(before, ended) || !settlementOf(after, ended)) return []
    if (ended === question) return [{ question, how: ending, options, outcome }]
    return [{ question: ended, how: outcome ? 'replaced' : (cause as Settlement['how']), options: [] }]
  })

  function act() {
    if (!outcome || !question) return
    const details = {
      question,
      text: outcome.text,
      source: outcome.source,
      soft: outcome.kind === 'select' && outcome.soft,
    }
    const replaces = optionOf(question, settlementOf(before, question)?.selectedIds[0])
    if (kind === 'select') settings.onSelect?.(options[0]!, { ...details, replaces })
    if (kind === 'select-many') settings.onSelectMany?.(options, details)
    if (kind === 'more') settings.onMore?.(question)
  }

  runAll([
    () => outcome && settings.onOutcome?.(outcome),
    ...settlements.map((settlement) => () => settings.onSettle?.(settlement)),
    act,
  ])
}

import type { Option, Question } from 'clarify-kit'
import { nameOf, PLACES } from '../workspace/items'
import type { Task } from '../workspace/state'
import type { Item } from '../workspace/types'

const PAGE_SIZE = 6

export const optionsFor = (verb: Task['verb'], items: readonly Item[]): Option<Task>[] =>
  items.map(({ id, kind, title, topic }) => ({
    id,
    label: title,
    sublabel: items.every((other) => other.kind === kind) ? topic : PLACES[kind],
    aliases: [topic, ...(kind === 'doc' ? ['document'] : [])],
    confirm: verb === 'delete',
    value: { verb, itemId: id },
  }))

function wording(verb: Task['verb'], [first, second]: readonly Item[]): string | undefined {
  if (first && !second) return `Should I ${verb} ${nameOf(first)}?`
  if (verb === 'open') return undefined // The kit's own "Which one do you mean?" fits.
  return `Which ${verb === 'delete' ? 'one' : 'ones'} should I ${verb}?`
}

/** The question that settles which of `items` a request is about. */
export function questionFor(verb: Task['verb'], items: readonly Item[], request: string): Question<Task> {
  const shown = items.slice(0, PAGE_SIZE)
  return {
    request,
    options: optionsFor(verb, shown),
    text: wording(verb, shown),
    // Switching workspace takes an exact name or a position; a looser match is confirmed first.
    type: shown.every(({ kind }) => kind === 'workspace') ? 'workspace' : 'general',
    multiple: shown.length > 1 && verb !== 'open' && verb !== 'delete',
  }
}

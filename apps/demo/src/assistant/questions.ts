import type { Option, Question } from 'clarify-kit'
import { nameOf, PLACES } from '../workspace/items'
import type { Task } from '../workspace/state'
import type { Item } from '../workspace/types'

/** What a pick asks for. It is the `value` of each option, whose `id` is the page's. */
export type Action = Task['verb']

const PAGE_SIZE = 6

export const optionsFor = (verb: Action, items: readonly Item[]): Option<Action>[] =>
  items.map((item) => ({
    id: item.id,
    label: item.title,
    sublabel: item.date || items.every(({ kind }) => kind === item.kind) ? item.topic : PLACES[item.kind],
    ...(item.date
      ? { facts: { date: item.date } }
      : { aliases: [item.topic, ...(item.kind === 'doc' ? ['document'] : [])] }),
    // "Did you mean Budget draft?" would not say what a yes does.
    ...(verb === 'delete' && { confirm: true, confirmText: `Should I delete ${nameOf(item)}?` }),
    value: verb,
  }))

/** What a pick from a list would do. */
export const actionOf = ({ options }: Question<Action>) => options[0]?.value ?? 'open'

function wording(verb: Action, [first, second]: readonly Item[], multiple: boolean): string | undefined {
  if (first && !second) return `Should I ${verb} ${nameOf(first)}?`
  if (verb === 'open') return undefined // The kit's own "Which one do you mean?" fits.
  return `Which ${multiple ? 'ones' : 'one'} should I ${verb}?`
}

interface Asking {
  request: string
  /** The request was plainly about several pages. */
  several?: boolean
}

/** The question that settles which of `items` a request is about. */
export function questionFor(verb: Action, items: readonly Item[], { request, several }: Asking): Question<Action> {
  const multiple = items.length > 1 && verb !== 'open' && (verb !== 'delete' || !!several)
  return {
    request,
    options: optionsFor(verb, items),
    text: wording(verb, items, multiple),
    // Switching workspace takes an exact name or a position; a looser match is confirmed first.
    type: items.every(({ kind }) => kind === 'workspace') ? 'workspace' : 'general',
    multiple,
    pageSize: PAGE_SIZE,
    // Another page can be opened in place of the first. A change is taken back only by "undo".
    final: verb !== 'open',
  }
}

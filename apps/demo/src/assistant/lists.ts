import type { Question } from 'clarify-kit'
import { idsOf, itemsById, nameOf } from '../workspace/items'
import type { Workspace } from '../workspace/state'
import { say, type Answer } from './answer'
import { offer, poolFor } from './assistant'
import { parse, type Command } from './parse'
import { actionOf, questionFor, type Action } from './questions'
import { search } from './search'
import { targetsOf } from './targets'

const MOST_DESCRIBED = 6

const wordsOf = (text = '') => parse(text)?.flatMap(({ names }) => names.flat()) ?? []

const isIn = ({ options }: Question<Action>, itemId: string) => options.some(({ id }) => id === itemId)

/** Searches again with a detail that the person gave after turning a list down. */
export function refine(detail: Command, rejected: Question<Action>, workspace: Workspace): Answer {
  const verb = actionOf(rejected)
  const pool = poolFor(verb, workspace).filter(({ id }) => !isIn(rejected, id))
  const command = { ...detail, verb }
  const both = search([...wordsOf(rejected.request), ...detail.names.flat()], pool)
  const narrowed = { items: both.best, sure: both.best.length === 1 }
  return offer(command, both.fit === 'name' && detail.names.length ? narrowed : targetsOf(command, pool, []))
}

/** The results that rank below the ones that a question showed. */
export function more(shown: Question<Action>, workspace: Workspace): Answer {
  const { request = '' } = shown
  const verb = actionOf(shown)
  const { all } = search(wordsOf(request), poolFor(verb, workspace))
  const rest = all.slice(all.findLastIndex(({ id }) => isIn(shown, id)) + 1)
  // Every trip was in the list already.
  if (!rest.length || shown.options.some(({ facts }) => facts))
    return say('That’s all I found. Try another name, or a word from the page.')
  return { type: 'ask', question: questionFor(verb, rest, { request }) }
}

/** Answers a question about a list with what is known of the options that it names, or else of those on show. */
export function describe(text: string, shownIds: readonly string[]): Answer {
  const shown = itemsById(shownIds)
  const { best, fit } = search(wordsOf(text), shown)
  const items = (fit === 'name' ? best : shown).slice(0, MOST_DESCRIBED)
  const lines = items.map((item) => `${nameOf(item)}: ${item.summary}`)
  return say([...(fit === 'name' ? [] : ['This is all I know of them.']), ...lines].join('\n'), idsOf(items))
}

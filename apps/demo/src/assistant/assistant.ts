import type { Question } from 'clarify-kit'
import { itemsById, nameOf, PLACES } from '../workspace/items'
import { liveItems, type Task, type Workspace } from '../workspace/state'
import type { Item } from '../workspace/types'
import { parse, type Verb } from './parse'
import { questionFor } from './questions'
import { search } from './search'

/** What the assistant wants done. In a real app this would come from your model or back end. */
export type Answer =
  | { type: 'ask'; question: Question<Task> }
  | { type: 'do'; task: Task }
  | { type: 'close' }
  | { type: 'say'; message: { content: string; itemId?: string; error?: boolean } }

const say = (content: string, about?: { itemId?: string; error?: boolean }): Answer => ({
  type: 'say',
  message: { content, ...about },
})

const ABILITIES = 'I can open, find, star, delete and restore the docs, notes, panels and workspaces here.'

const SET_REPLIES: Partial<Record<Verb, Answer>> = {
  help: say(`${ABILITIES} Try “open links panel”.`),
  unsupported: say(`I can’t do that. ${ABILITIES}`),
  thanks: say('Any time.'),
  leave: say('Okay, I’ll leave things as they are.'),
  close: { type: 'close' },
}

const taskVerb = (verb: Verb | undefined): Task['verb'] =>
  verb === 'star' || verb === 'unstar' || verb === 'delete' || verb === 'restore' ? verb : 'open'

function candidates(verb: Verb | undefined, workspace: Workspace): Item[] {
  if (verb === 'restore') return itemsById(workspace.trashedIds)
  const items = liveItems(workspace)
  if (verb === 'unstar') return items.filter(({ id }) => workspace.starredIds.includes(id))
  return verb === 'switch' ? items.filter(({ kind }) => kind === 'workspace') : items
}

function offer(verb: Verb | undefined, items: Item[], sure: boolean, request: string): Answer {
  const [item, ...others] = items
  if (item && !others.length && verb === 'find') {
    return say(`${sure ? 'I found' : 'The closest I have is'} ${item.title} in ${PLACES[item.kind]}. ${item.summary}`, {
      itemId: item.id,
    })
  }
  if (item && !others.length && sure && verb !== 'delete') {
    return { type: 'do', task: { verb: taskVerb(verb), itemId: item.id } }
  }
  return { type: 'ask', question: questionFor(taskVerb(verb), items, request) }
}

const notFound = (words: string[]) => say(`I couldn’t find anything for “${words.join(' ')}”.`, { error: true })

const inTrash = (item: Item) =>
  say(`${nameOf(item)} is in the trash. Say “restore it” to get it back.`, { itemId: item.id, error: true })

/** Answers a request. `lastItem` is the item that "it" stands for. */
export function respond(request: string, workspace: Workspace, lastItem?: Item): Answer {
  const { verb, words, pointsElsewhere } = parse(request)
  const setReply = verb && SET_REPLIES[verb]
  if (setReply) return setReply

  const items = candidates(verb, workspace)
  if (!items.length) return say(verb === 'restore' ? 'The trash is empty.' : `There is nothing to ${verb ?? 'open'}.`)
  if (words.length) {
    const { best, named } = search(words, items)
    if (named) return offer(verb, best, true, request)
    const trash = search(words, itemsById(workspace.trashedIds))
    if (trash.named && trash.best[0]) return inTrash(trash.best[0])
    return best.length ? offer(verb, best, false, request) : notFound(words)
  }
  const referent = verb && !pointsElsewhere ? lastItem : undefined
  if (referent && items.includes(referent)) return offer(verb, [referent], true, request)
  if (referent && workspace.trashedIds.includes(referent.id)) return inTrash(referent)
  if (verb === 'restore' || verb === 'unstar' || verb === 'switch') return offer(verb, items, true, request)
  return say(pointsElsewhere || (verb && verb !== 'find') ? 'Which page? Tell me its name.' : ABILITIES)
}

const unseen = (items: Item[], { options }: Question<Task>) =>
  items.filter((item) => !options.some(({ id }) => id === item.id))

/** Searches again with a detail that the person gave after turning a list down. */
export function refine(detail: string, rejected: Question<Task>, workspace: Workspace): Answer {
  const original = parse(rejected.request ?? '')
  const { verb, words } = parse(detail)
  // With a verb of its own it is a fresh request.
  if (verb || !words.length) return respond(detail, workspace)

  const items = unseen(candidates(original.verb, workspace), rejected)
  const narrowed = search([...original.words, ...words], items)
  const { best, named } = narrowed.named ? narrowed : search(words, items)
  return best.length ? offer(original.verb, best, named, `${taskVerb(original.verb)} ${detail}`) : notFound(words)
}

/** The results that rank below the ones that a question showed. */
export function more(shown: Question<Task>, workspace: Workspace): Answer {
  const request = shown.request ?? ''
  const { verb, words } = parse(request)
  const { all } = search(words, candidates(verb, workspace))
  const rest = all.slice(all.findLastIndex((item) => shown.options.some(({ id }) => id === item.id)) + 1)
  if (!rest.length) return say('That’s all I found. Try another name, or a word from the page.')
  return { type: 'ask', question: questionFor(taskVerb(verb), rest, request) }
}

/** Answers a question about a list by describing the options that it names, or else all of them. */
export function describe(text: string, { options }: Question<Task>): string {
  const shown = itemsById(options.map(({ id }) => id))
  const { best, named } = search(parse(text).words, shown)
  return (named ? best : shown).map((item) => `${nameOf(item)}: ${item.summary}`).join('\n')
}

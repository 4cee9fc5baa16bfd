import { idsOf, itemsById, nameOf, PLACES } from '../workspace/items'
import { ACTIONS, liveItems, type Workspace } from '../workspace/state'
import type { Item } from '../workspace/types'
import { ABILITIES, fail, quote, say, type Answer } from './answer'
import type { Command } from './parse'
import { questionFor, type Action } from './questions'
import { targetsOf, type Targets } from './targets'
import type { Verb } from './words'

export const actionFor = (verb: Verb | undefined): Action => ACTIONS.find((action) => action === verb) ?? 'open'

/** The pages that a verb can apply to. */
export function poolFor(verb: Verb | undefined, workspace: Workspace): Item[] {
  if (verb === 'restore') return itemsById(workspace.trashedIds)
  const items = liveItems(workspace)
  if (verb === 'unstar') return items.filter(({ id }) => workspace.starredIds.includes(id))
  return verb === 'switch' ? items.filter(({ kind }) => kind === 'workspace') : items
}

/** Acts where the pages are certain, and otherwise asks. A delete always asks. */
export function offer({ verb, text, names, all }: Command, { items, sure, unknown }: Targets): Answer {
  const [item, ...others] = items
  if (!item) return fail(unknown ? `I couldn’t find anything for ${quote(unknown)}.` : 'Which page? Tell me its name.')
  if (verb === 'find' && !others.length) {
    const lead = sure ? 'I found' : 'The closest I have is'
    return say(`${lead} ${nameOf(item)} in ${PLACES[item.kind]}. ${item.summary}`, [item.id])
  }
  const action = actionFor(verb)
  if (sure && action !== 'delete' && (action !== 'open' || !others.length)) {
    return { type: 'do', task: { verb: action, itemIds: idsOf(items) } }
  }
  const lead = unknown && `I found no exact match for ${quote(unknown)}.`
  const request = verb && !text.toLowerCase().includes(verb) ? `${verb} ${names.flat().join(' ')}` : text.trim()
  return { type: 'ask', lead, question: questionFor(action, items, { request, several: all || names.length > 1 }) }
}

/** Answers one command. `referents` are the pages that "it" stands for. */
export function respond(command: Command, workspace: Workspace, referents: Item[]): Answer {
  const { verb, names, text } = command
  if (verb === 'unsupported') return fail(`I can’t do that. ${ABILITIES}`)
  if (verb === 'undo') {
    const isPlain = names.flat().every((word) => /^(step|action|change)$/.test(word))
    return isPlain ? { type: 'undo' } : fail('I can only take back the last step. Say “undo” for that.')
  }
  if (verb === 'close' && !names.length) {
    const { openId } = workspace
    return openId ? { type: 'do', task: { verb, itemIds: [openId] } } : say('You’re on the home page.')
  }
  const pool = poolFor(verb, workspace)
  if (!names.length && (verb === 'restore' || verb === 'unstar' || verb === 'switch')) {
    if (!pool.length) return fail(verb === 'restore' ? 'The trash is empty.' : `There is nothing to ${verb}.`)
    const isKnown = verb !== 'switch' && referents.some((item) => pool.includes(item))
    if (!isKnown) return offer(command, { ...targetsOf(command, pool, pool), sure: false })
  }
  const targets = targetsOf(command, pool, verb ? referents : [])
  // With no verb, a few words that only touch on a page are no request for it.
  const isSentence = names.flat().filter((word) => /\p{L}/u.test(word)).length > 1
  if (!verb && targets.unknown && (!targets.items.length || isSentence)) {
    return fail(`I didn’t understand ${quote(text)}. ${ABILITIES}`)
  }
  return offer(command, targets)
}

import { idsOf, itemsById, nameOf, namesOf, PLACES } from '../workspace/items'
import type { Action } from '../workspace/state'
import { fail, quote, say, type Answer } from './answer'
import { parse, type Command } from './parse'
import { questionFor } from './questions'
import { ON_SCREEN, SPOKEN_OF, STARRED, targetsOf, type Scene } from './targets'

const MAX_LENGTH = 500
const MOST_DESCRIBED = 6

const ABILITIES = 'I can open, find, star, share, delete and restore pages, go back, and undo the last step.'

const LEAVING_IT = 'Okay, I’ll leave things as they are.'

const HELP = `I’m a plain search, with no model. ${ABILITIES}
When I have to ask, clarify-kit shows the options and reads your reply, in your browser. Click one, or type “the second”, “not that” or “the one for programmers”. The inspector says how each reply was read.
Try “open links panel” for a list, “delete the roadmap” for an approval, or “share the roadmap” for a form.`

function notFound(verb: Action, object: string) {
  if (ON_SCREEN.test(object)) return fail('No page is open. Tell me its name.')
  if (STARRED.test(object)) return say('No page has a star yet. Try “star the roadmap”.')
  if (verb === 'restore' && !object) return say('The trash is empty.')
  if (SPOKEN_OF.test(object)) return fail('Which page? Tell me its name.')
  return fail(`I couldn’t find anything for ${quote(object)}.`)
}

/** Acts where the pages are certain, and otherwise asks. */
function act(verb: Action, { object }: Command, scene: Scene, isGuess = false): Answer {
  // "share the roadmap with Design" names a page, and then begins to fill in the form.
  const [name = '', ...answers] = verb === 'share' ? object.split(/(?:^| )(?:with|to) /) : [object]
  const { items, isSure, isPartial } = targetsOf(verb, name, scene)
  // A stray word in common is no reason to offer a delete.
  if (!items.length || (isPartial && verb === 'delete')) return notFound(verb, name)
  const isOne = items.length === 1
  // The approval names what it would delete, so one page needs no question before it.
  if ((isSure && !isGuess && (verb !== 'open' || isOne)) || (verb === 'delete' && isOne)) {
    return { type: 'do', task: { verb, itemIds: idsOf(items) }, text: answers.join(' ') || undefined }
  }
  const stars = STARRED.test(name) ? `You have starred ${namesOf(idsOf(items))}.` : undefined
  const trash = verb === 'restore' && !name ? `In the trash: ${namesOf(idsOf(items))}.` : undefined
  const lead = isPartial ? 'I found no exact match.' : (stars ?? trash)
  return { type: 'ask', lead, question: questionFor(verb, items, /^all\b|s$|\band\b/.test(name)) }
}

function describe({ object }: Command, scene: Scene): Answer {
  const { items, isPartial } = targetsOf('open', object, scene)
  const named = items.length && !isPartial ? items : itemsById(scene.shownIds)
  if (!named.length) return notFound('open', object)
  const lines = named.slice(0, MOST_DESCRIBED).map((it) => `${nameOf(it)}, in ${PLACES[it.kind]}: ${it.summary}`)
  return say(lines.join('\n'), idsOf(named))
}

function respond(command: Command, scene: Scene): Answer {
  const { verb, object, text } = command
  const { openId, trail, history, correctedVerb } = scene
  const lastVerb = correctedVerb ?? history.at(-1)?.verb ?? 'open'
  switch (verb) {
    case 'help':
      return say(HELP)
    case 'thanks':
      return say('Any time.')
    case 'keep':
      return say(LEAVING_IT)
    case 'unsupported':
      return fail(`I can’t do that. ${ABILITIES}`)
    case 'undo':
      return { type: 'undo' }
    case 'close':
      return openId ? { type: 'do', task: { verb, itemIds: [openId] } } : say('You’re on the home page.')
    case 'back':
      return trail.length ? { type: 'do', task: { verb, itemIds: [] } } : say('There is no earlier page.')
    case 'describe':
      return describe(command, scene)
    case 'find':
      return targetsOf('open', object, scene).isSure ? describe(command, scene) : act('open', command, scene)
    case 'again':
      // "also the launch draft" goes on with the last step. That is a guess, so it asks.
      return act(lastVerb === 'close' || lastVerb === 'back' ? 'open' : lastVerb, command, scene, true)
    case undefined: {
      if (/^(?:no|do not|never|stop)\b/.test(object)) return say(LEAVING_IT)
      const { items, isPartial } = targetsOf('open', object, scene)
      const isName = items.length && !isPartial && !SPOKEN_OF.test(object)
      return isName
        ? act(correctedVerb ?? 'open', command, scene)
        : fail(`I didn’t understand ${quote(text)}. ${ABILITIES}`)
    }
    default:
      return act(verb, command, scene)
  }
}

/** The answers to a message, one at a time, so that each sees what the one before it did. */
export function* answersTo(message: string, scene: () => Scene): Generator<Answer> {
  if (message.length > MAX_LENGTH) return yield fail('That is too long for me. Tell me in a sentence?')
  const commands = parse(message)
  // Words that are not understood may bear on the rest: "if it is ready, star it", "star it, or keep it".
  const isInDoubt = commands.some(({ verb, object }) => !verb || verb === 'keep' || object.endsWith(' instead'))
  if (commands.length > 1 && isInDoubt) return yield fail('I didn’t understand all of that, so I did nothing.')

  for (const [index, command] of commands.entries()) {
    const next = respond(command, scene())
    const later = commands.slice(index + 1).map(({ text }) => text)
    const asks = next.type === 'ask' || (next.type === 'do' && ['delete', 'share'].includes(next.task.verb))
    if (later.length && (asks || (next.type === 'say' && next.error))) {
      // A question stays last, with its pills.
      return yield* [say(`I haven’t done ${quote(later.join(', '))}. Ask again after this.`), next]
    }
    yield next
  }
}

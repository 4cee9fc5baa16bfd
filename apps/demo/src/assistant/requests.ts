import type { Question } from 'clarify-kit'
import { idsOf, ITEMS, itemsById } from '../workspace/items'
import type { Workspace } from '../workspace/state'
import { ABILITIES, fail, quote, say, type Answer } from './answer'
import { actionFor, respond } from './assistant'
import { refine } from './lists'
import { parse, type Command } from './parse'
import { actionOf, type Action } from './questions'
import { targetsOf } from './targets'

/** Text that the kit has forwarded, and how it stands to the list. */
export interface Request {
  text: string
  /** The list that it is an aside on: it is a remark, or what came with a pick or a refusal. */
  beside?: Question<Action>
  /** The list that was turned down, where this is the detail to search by. */
  rejected?: Question<Action>
  /** The pills that were on show, which "the second one" counts among. */
  shownIds?: readonly string[]
}

const MAX_LENGTH = 500

const PLACE: Record<string, number> = { first: 0, second: 1, third: 2, last: -1 }

const GOES_ON = /^\W*and\b|\b(?:also|too|as well|same|meant|instead)\b/i
const CORRECTS = /\b(?:meant|instead)\b/i

function smallTalk(text: string): Answer {
  if (/\b(?:thanks?|thx|ty|great|nice|cool)\b/i.test(text)) return say('Any time.')
  if (/\b(?:help|hi|hello|hey|can you do)\b/i.test(text)) return say(`${ABILITIES} Try “open links panel”.`)
  return say('Okay. Tell me a page’s name when you need one.')
}

/** An aside needs a verb of its own, and never picks from the list: the kit has already judged that it does not. */
function isIdle(command: Command, list: Question<Action>) {
  if (!command.verb) return true
  const { items } = targetsOf(command, ITEMS, [])
  const isListed = items.some((item) => list.options.some(({ id }) => id === item.id))
  return command.verb !== 'find' && actionFor(command.verb) === actionOf(list) && isListed
}

function answer(command: Command, request: Request, workspace: Workspace, referentIds: string[]): Answer {
  const { beside, rejected, shownIds } = request
  if (beside && isIdle(command, beside)) {
    const { items } = targetsOf(command, ITEMS, [])
    return say(`I didn’t understand ${quote(command.text)}, so I left that.`, items.length ? idsOf(items) : undefined)
  }
  if (rejected && !command.verb) return refine(command, rejected, workspace)
  const place = PLACE[command.positions.join()]
  const pointedId = place === undefined ? undefined : shownIds?.at(place)
  if (pointedId && !command.names.length && !command.all) {
    return respond({ ...command, positions: [] }, workspace, itemsById([pointedId]))
  }
  // "also the launch draft" goes on with the last step. That is a guess, so it asks before it changes anything.
  const verb = workspace.history.at(-1)?.verb
  const goesOn = !command.verb && command.names.length && verb !== 'open' && GOES_ON.test(request.text)
  if (!goesOn || !verb || verb === 'close') return respond(command, workspace, itemsById(referentIds))
  const next = respond({ ...command, verb, isLoose: true }, workspace, [])
  const lead = 'The last step still stands. Say “undo” to take it back.'
  return next.type === 'ask' && CORRECTS.test(request.text) ? { ...next, lead } : next
}

/** The answers to a request, one at a time, so that each sees what the one before it did. */
export function* answersTo(request: Request, workspace: () => Workspace): Generator<Answer> {
  if (request.text.length > MAX_LENGTH) return yield fail('That is too long for me. Tell me in a sentence?')
  const commands = parse(request.text)
  if (!commands) return yield fail('I couldn’t tell what you settled on, so I did nothing. Say it again?')
  if (!commands.length || /^\W*(?:help|what can you do)\W*$/i.test(request.text)) return yield smallTalk(request.text)

  let referentIds: string[] | undefined
  for (const [index, command] of commands.entries()) {
    const later = commands.slice(index + 1).filter(({ negated }) => !negated)
    // In "I don't need the roadmap, delete it", the first part only says what "it" is.
    if (command.negated || (!command.verb && later.length)) {
      const { items, sure } = targetsOf(command, ITEMS, [])
      if (command.names.length) referentIds = sure ? idsOf(items) : []
      continue
    }
    const next = answer(command, request, workspace(), referentIds ?? workspace().lastIds)
    const stops = later.length > 0 && (next.type === 'ask' || (next.type === 'say' && !!next.error))
    if (stops) {
      const note = say(
        `I haven’t done ${quote(later.map(({ text }) => text.trim()).join(', '))}. Ask again after this.`,
      )
      // A question stays last, with its pills.
      return yield* next.type === 'ask' ? [note, next] : [next, note]
    }
    yield next
    referentIds = undefined
  }
  if (commands.every(({ negated }) => negated)) {
    const hint = workspace().history.length ? ' Say “undo” to take back the last step.' : ''
    yield say(`Okay, I’ll leave things as they are.${hint}`, referentIds)
  }
}

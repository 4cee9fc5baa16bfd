import type { SessionState, TurnEvent } from 'clarify-kit'
import { parse } from '../assistant/parse'
import { actionOf } from '../assistant/questions'
import { ON_SCREEN, SPOKEN_OF } from '../assistant/targets'
import { ITEMS } from '../workspace/items'
import type { Action } from '../workspace/state'

/** Text for the assistant. */
export interface Request {
  text: string
  /** It asks for nothing that the assistant may do, so it is only acknowledged. */
  isAside?: boolean
  /** It was held back from an earlier message, so it has no bearing on what "it" now stands for. */
  isEarlier?: boolean
}

const TALK = [undefined, 'describe', 'help', 'thanks', 'again']

/**
 * Whether a message is a command of the app's that leaves the open question. To the kit, "let me see Budget draft" is a
 * way to choose it. Only the app knows that a pick from this list would star it.
 */
export function isNewRequest(text: string, session: SessionState<Action>, isStillTopic: boolean): boolean {
  const { question, controls, progress, status } = session
  const [command] = parse(text)
  if (!question || !command || TALK.includes(command.verb) || progress || status === 'reviewing') return false
  const { verb, object } = command
  if (verb === 'back') return !controls.some(({ id }) => id === 'previous' || id === 'all')
  // Once another page has been opened or spoken of, "it" may be that one.
  if (SPOKEN_OF.test(object) && !isStillTopic) return true
  if (!question.approval) return verb !== actionOf(question) || ON_SCREEN.test(object)
  const repeatsIt = SPOKEN_OF.test(object) || question.text?.toLowerCase() === `delete ${object.replace(/^the /, '')}?`
  return verb !== 'delete' || !repeatsIt
}

const CORRECTION = /^(?:no|actually|sorry|oops|wait|i meant?)\b/i

/** Whether a message at the share form says that another page was meant: "actually the roadmap". */
export function correctsForm(
  text: string,
  { question, progress, status }: SessionState<Action>,
  itemIds: readonly string[],
) {
  const isChoosing = status === 'reviewing' || (progress && !question?.input)
  const [command, ...more] = parse(text)
  if (!isChoosing || !CORRECTION.test(text.trim()) || !command || more.length) return false
  if (command.verb && command.verb !== 'again') return false
  // Only a title will do: "no, the design one" is an answer, though a page has that topic.
  const name = ` ${command.object.replace(/^(?:the|my) /, '')} `
  const named = ITEMS.filter(({ title }) => ` ${title.toLowerCase()} `.includes(name))
  return named.length > 0 && named.every(({ id }) => !itemIds.includes(id))
}

const LEAVING = ['pass', 'new-topic', 'give-up', 'exit', 'detail']

/** What a turn's forwarded text asks of the assistant. */
export function requestsIn({ outcome, settlements, forward, freed }: TurnEvent<Action>): Request[] {
  const listVerb = actionOf(outcome?.question ?? settlements[0]?.question)
  // The kit has judged that these words pick nothing, so the assistant must not pick by them either.
  const beside = (text: string): Request => ({
    text,
    isAside: parse(text).some(({ verb }) => !verb || verb === 'again' || verb === listVerb),
  })

  const text = (forward ?? '').slice(freed?.length).trim()
  const earlier = freed ? [{ ...beside(freed), isEarlier: true }] : []
  if (!text) return earlier
  if (!outcome || outcome.kind === 'superseded') return [...earlier, { text, isAside: true }]
  if (outcome.kind === 'detail' && !parse(text)[0]?.verb) return [...earlier, { text: `${listVerb} ${text}` }]
  // A question at the form is about its fields, and the page's summary would be no answer.
  const isAboutPages = listVerb || outcome.question?.approval
  if (outcome.kind === 'question' && isAboutPages && beside(text).isAside)
    return [...earlier, { text: `describe ${text}` }]
  const hasLeft = LEAVING.includes(outcome.kind) || (outcome.kind === 'remark' && outcome.source === 'click')
  return [...earlier, hasLeft ? { text } : beside(text)]
}

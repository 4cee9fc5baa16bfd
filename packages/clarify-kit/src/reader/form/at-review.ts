import { turnOfControl } from '../../session/click'
import type { Reply } from '../../session/replies'
import type { Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import type { Token } from '../text/tokens'
import { readBare, readInView } from '../turns/lists'
import { isFirmYes } from '../words/word'
import { leaving } from './keeping'
import { lastReplyIn } from './last-reply'
import { hasTerm, isTerm, saysOnly, type Said } from './terms'

/** "ok" may only acknowledge a side list, or end a pause. It sends in reply to the review alone, or a second time. */
function mayAcknowledge({ text, tokens }: Said, { transcript, prompt, memory }: State) {
  const before = lastReplyIn(transcript)
  const isInForm = !before || memory.series!.questions.some(({ id }) => id === before.questionId)
  const isFresh = isInForm || prompt?.lead || before.text === text
  return (
    !tokens.some(isFirmYes) && (!isFresh || tokens.some(({ is }) => is.greets)) && !tokens.some(({ is }) => is.praise)
  )
}

const isDoubt = ({ is }: Token) =>
  is.no ||
  is.hedge ||
  is.but ||
  is.pause ||
  is.correction ||
  is.scorn ||
  is.earlierThan ||
  is.laterThan ||
  is.stop ||
  is.exit

/** The review is the check on every answer, so only a bare reply sends it, and only one that was typed in sight of it. */
function sending(said: Said, { seen, isSudden }: Reply, state: State, settings: Settings): Turn | undefined {
  const { text, tokens } = said
  if (/[?？]/.test(text) || tokens.some((token) => isDoubt(token) && !isTerm(said, token, 'send'))) return
  const saysSend = saysOnly(said, 'send') && tokens.some(({ is }) => !is.all)
  const { isBareYes, agreesOnCondition } = readBare(text, settings)
  if (!saysSend && (!isBareYes || agreesOnCondition)) return
  const mayBeForAnother = !saysSend && (isSudden || state.memory.hostSpoke || mayAcknowledge(said, state))
  if (mayBeForAnother || seen.prompt !== state.prompt) return showing('asked-again')
  return turnOfControl(state, 'done', undefined, 'confirmed')
}

export function atReview(
  said: Said,
  reply: Reply,
  state: State,
  settings: Settings,
  across: () => Turn | undefined,
): Turn {
  const { reading, saysMore, amends } = readInView(state, said.text, settings)
  const isPlace =
    reading.kind === 'select' && ['position', 'number', 'exact-label'].includes(reading.rule) && !saysMore && !amends
  if (isPlace) return { ...showing('previous-question'), goesTo: reading.optionId }
  const turn = sending(said, reply, state, settings) ?? across()
  if (turn) return turn
  const bare = readBare(said.text, settings)
  const { kind } = bare.reading
  const { exit, cancels, farewell } = bare.reply.has
  if ((kind === 'exit' || kind === 'confirm-exit') && (exit || cancels || farewell || !hasTerm(said, 'skip')))
    return leaving(bare.reading.rest, settings)
  if (bare.asks) return { verdict: { kind: 'question', rule: 'question' } }
  const isForHost = said.tokens.some((token) => token.content && !isTerm(said, token, 'send')) && bare.saysMore
  return isForHost || bare.agreesOnCondition ? { verdict: { kind: 'remark', rule: 'unread' } } : showing('asked-again')
}

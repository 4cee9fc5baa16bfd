import { turnOfControl } from '../../session/click'
import type { Reply } from '../../session/replies'
import type { Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import { readBare, readInView } from '../turns/lists'
import { leaving } from './keeping'
import { hasTerm, isTerm, saysOnly, type Said } from './terms'

/** The review is the check on every answer, so only a bare reply sends it, and only one that was typed in sight of it. */
function sending(said: Said, { seen, isSudden }: Reply, state: State, settings: Settings): Turn | undefined {
  const others = said.tokens.filter((token) => !isTerm(said, token, 'send'))
  const isDoubt = others.some(
    ({ is }) =>
      is.no ||
      is.hedge ||
      is.but ||
      is.pause ||
      is.correction ||
      is.scorn ||
      is.earlierThan ||
      is.laterThan ||
      is.stop ||
      is.exit,
  )
  const saysSend = saysOnly(said, 'send') && !isDoubt && said.tokens.some(({ is }) => !is.all)
  const bare = readBare(said.text, settings)
  const isYes = bare.isBareYes && !bare.agreesOnCondition && !isDoubt
  if ((!saysSend && !isYes) || /[?？]/.test(said.text)) return
  // After the host has spoken, a yes may be for the host.
  const mayBeForAnother = seen.prompt !== state.prompt || (!saysSend && (isSudden || state.memory.hostSpoke))
  return mayBeForAnother ? showing('asked-again') : turnOfControl(state, 'done', undefined, 'confirmed')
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

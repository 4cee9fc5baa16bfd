// The reader with all that only forms, fields and lists on a server need. It is loaded when one of those is asked.
import type { Reply } from '../../session/replies'
import { isOpen, type Settings, type State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { readInForm } from '../form/read'
import { loading, withServer } from './on-server'
import { canConsult as canAskModel, consult as askModel } from '../turns/consult'
import { read as readInList } from '../turns/read'

export { inAdvance } from '../form/in-advance'
export { afterTyping, english, guidance, guidanceValues, isAside, report } from '..'

export function read(reply: Reply, state: State, settings: Settings): Turn {
  const { question, memory } = state
  const isForOpen =
    isOpen(state) && question!.id === reply.seen.question?.id && question!.id === (reply.questionId ?? question!.id)
  if (!isForOpen) return readInList(reply, state, settings)
  const isForm = memory.series || question!.input || question!.defaultIds
  return withServer(() => (isForm ? readInForm : readInList)(reply, state, settings), reply, state, settings)
}

export const canConsult = (turn: Turn, settings: Settings) => turn.loads !== undefined || canAskModel(turn, settings)

export async function consult(turn: Turn, text: string, state: State, settings: Settings, signal: AbortSignal) {
  const loaded = turn.loads === undefined ? undefined : await loading(turn, state, settings, signal)
  return loaded ?? (canAskModel(turn, settings) ? askModel(turn, text, state, settings, signal) : turn)
}

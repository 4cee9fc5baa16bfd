import type { Line, Memo } from './saved'
import type { BridgeState } from './state'

/** The lines that have no place yet, in the order in which they were said. */
export const pendingIn = ({ unplaced, outbox }: BridgeState) =>
  [...unplaced, ...outbox.flatMap(({ echo }) => echo ?? [])].sort((a, b) => a.at - b.at)

/** The next user message. `carried` are the lines that it stands for, and `kept` those that need a place of their own. */
interface Message {
  text?: string
  memo?: Memo
  carried: readonly Line[]
  kept: readonly Line[]
}

/** With no memo, a host shows the message as it is. So it has the whole of each reply that it takes a part of. */
function inOwnWords({ outbox, unplaced }: BridgeState): Message {
  const carried: Line[] = []
  const texts = outbox.map(({ text, typed = text }) => {
    const line = unplaced.find((it) => it.from === 'person' && it.text === typed && !carried.includes(it))
    if (line) carried.push(line)
    return line?.text ?? text
  })
  return { text: texts.join('\n\n'), carried, kept: unplaced.filter((line) => !carried.includes(line)) }
}

export function nextMessage(state: BridgeState, hasMemo: boolean): Message {
  if (!state.outbox.length) return { carried: [], kept: state.unplaced }
  if (!hasMemo) return inOwnWords(state)

  const text = state.outbox.map(({ text }) => text).join('\n\n')
  const lines = pendingIn(state)
  const picks = Object.assign({}, ...state.outbox.map(({ picks }) => picks))
  const isAsTyped = lines.length === 1 && lines[0]!.text === text
  const memo: Memo = { ...(!isAsTyped && { lines }), ...(Object.keys(picks).length > 0 && { picks }) }
  return { text, memo: Object.keys(memo).length ? memo : undefined, carried: lines, kept: [] }
}

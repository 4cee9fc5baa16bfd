import { useAuiState } from '@assistant-ui/react'
import { useEffect, type ReactNode } from 'react'
import { BridgeLines } from '../../bridge/react/BridgeLines'
import { ShowsLines } from './shows-lines'
import { memoOf } from './thread'
import type { ThreadClarification } from './useThreadClarification'

/** The props of `ClarifierMessage`. */
export interface ClarifierMessageProps {
  /** From `useThreadClarification`. */
  transcript: ThreadClarification['transcript']
  /** The message, as you render it. */
  children: ReactNode
}

/**
 * Wrap each message of the thread in it, and leave out `<ClarifierPrompt>`. The thread then shows all that the person
 * typed, in their words, and all that the kit said.
 */
export function ClarifierMessage({ transcript, children }: ClarifierMessageProps) {
  const { session, Pills, linesAt, linesIn, pendingLines, requests, setShown } = transcript
  useEffect(() => setShown(true), [setShown])
  const id = useAuiState(({ message }) => message.id)
  const isLast = useAuiState(({ message }) => message.isLast)
  const inPlace = linesIn(useAuiState(({ message }) => memoOf(message)))
  // The parts are the host's to render, so a request stands after them, or before them once the answer has followed it.
  const lastTextAt = useAuiState(({ message }) => message.content.findLastIndex((it) => it.type === 'text' && it.text))
  const own = requests.filter(({ messageId }) => messageId === id)
  const linesOf = (isAnswered: boolean) =>
    own.flatMap((call) => (isAnswered === (!!call.result && call.partIndex < lastTextAt) ? linesAt(call.id) : []))
  const after = [...linesOf(false), ...linesAt(id), ...(isLast ? pendingLines : [])]

  return (
    <ShowsLines.Provider value>
      <BridgeLines {...{ session, Pills }} lines={linesOf(true)} />
      {inPlace ? <BridgeLines {...{ session, Pills }} lines={inPlace} /> : children}
      <BridgeLines {...{ session, Pills }} lines={after} />
    </ShowsLines.Provider>
  )
}

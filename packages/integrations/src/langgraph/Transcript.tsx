import { callsFromLangGraph } from 'clarify-kit/agents'
import { BridgeLines, type UseBridgeResult } from 'clarify-kit/bridge/react'
import { useState } from 'react'

interface Message {
  id?: string
  type: string
  content: string | { type: string; text?: unknown }[]
}

interface Props {
  stream: { messages: Message[]; interrupts: { id?: string }[]; isLoading: boolean }
  bridge: UseBridgeResult
}

const textOf = ({ content }: Message) => (typeof content === 'string' ? content : content.map((it) => it.text).join(''))

export function Transcript({ stream: { messages, interrupts, isLoading }, bridge }: Props) {
  // LangGraph forgets an interrupt once it is answered, so note how many messages came before each.
  const [places, setPlaces] = useState<Record<string, number>>({})
  const unplaced = callsFromLangGraph(interrupts).find(({ id }) => places[id] !== messages.length)
  if (unplaced && !isLoading) setPlaces({ ...places, [unplaced.id]: messages.length })

  const questionsAt = (place: number) =>
    Object.keys(places)
      .filter((id) => places[id] === place)
      .map((id) => <BridgeLines key={id} session={bridge.session} lines={bridge.linesAt(id)} />)

  const rows = messages.flatMap((message, index) => [
    ...questionsAt(index),
    message.type !== 'tool' && (
      <p key={message.id} data-from={message.type}>
        {textOf(message)}
      </p>
    ),
  ])
  return (
    <div role="log">
      {[...rows, ...questionsAt(messages.length)]}
      <BridgeLines session={bridge.session} lines={bridge.pendingLines} />
    </div>
  )
}

import { useChat } from '@ai-sdk/react'
import { useEffect, useImperativeHandle } from 'react'
import { useChatClarification } from '..'
import { ClarifierPrompt } from '../../../react/ClarifierPrompt'
import { OptionPills } from '../../../react/OptionPills'

const save = (disk, messages) => disk && (disk.messages = JSON.parse(JSON.stringify(messages)))

/** It renders the chat's own messages and a prompt, or with `showsLines` the whole transcript. */
export function Chat({ disk, config, handle, showsLines, ...options }) {
  const chat = useChat({ messages: disk?.messages ?? [], ...options })
  const { session, messages, sendMessage, questionOf, questionsOf } = useChatClarification(chat, config)
  useEffect(() => void save(disk, chat.messages), [disk, chat.messages])
  useImperativeHandle(handle, () => ({ chat, messages, sendMessage, questionOf }))

  function submit(event) {
    event.preventDefault()
    const [input] = event.target.elements
    sendMessage({ text: input.value })
    input.value = ''
  }

  const renderPart = (role) => (part, index) =>
    part.type === 'text' ? (
      <p key={index} data-line={role === 'user' ? 'person' : 'kit'}>
        {part.text}
      </p>
    ) : (
      questionsOf(part).map((question) => <OptionPills key={question.id} session={session} question={question} />)
    )

  return (
    <form onSubmit={submit} data-testid="chat" aria-busy={chat.status === 'submitted' || chat.status === 'streaming'}>
      <input />
      {(showsLines ? messages : chat.messages).map(({ id, role, parts }) => (
        <div key={id}>{parts.map(renderPart(role))}</div>
      ))}
      {!showsLines && <ClarifierPrompt session={session} />}
    </form>
  )
}

import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { StrictMode } from 'react'
import { vi } from 'vitest'
import { ClarifierPrompt, OptionPills, useClarificationSession } from '../../index'

export const listOf = (...labels) => ({ options: labels.map((label) => ({ id: label.toLowerCase(), label })) })
export const rooms = listOf('Maple room', 'Cedar room')
export const threeRooms = listOf('Maple room', 'Cedar room', 'Birch room')
export const times = listOf('Morning', 'Evening')

/** A reply that no rule settles, so that it goes to the model. */
export const vague = 'the quiet one'

export const pill = (name) => screen.getByRole('button', { name })
export const composer = () => screen.getByRole('textbox', { name: 'Message' })

/** A resolver that answers when the test says so. */
export function heldResolver() {
  const calls = []
  const resolver = (request, { signal }) => new Promise((answer) => calls.push({ request, signal, answer }))
  return { resolver, calls }
}

const bothParts = (session) => (
  <>
    <ClarifierPrompt session={session} />
    <OptionPills session={session} />
  </>
)

function Chat({ config, parts, onRender }) {
  const session = useClarificationSession(config)
  onRender(session)
  function send(event) {
    event.preventDefault()
    const { message } = event.currentTarget.elements
    session.reply(message.value)
    message.value = ''
  }
  return (
    <>
      {parts(session)}
      <form onSubmit={send}>
        <input name="message" aria-label="Message" />
      </form>
    </>
  )
}

/** Mounts a chat under StrictMode. `parts` renders what stands above its composer. */
export function renderChat({ parts = bothParts, ...config } = {}) {
  const onSelect = vi.fn()
  const user = userEvent.setup({ delay: null })
  const chat = { user, onSelect, session: undefined }
  const element = (parts, config) => (
    <StrictMode>
      <Chat parts={parts} config={{ onSelect, ...config }} onRender={(session) => (chat.session = session)} />
    </StrictMode>
  )
  const { rerender, unmount, container } = render(element(parts, config))

  return Object.assign(chat, {
    container,
    unmount,
    setParts: (next) => rerender(element(next, config)),
    setConfig: (next) => rerender(element(parts, next)),
    ask(question) {
      let asked
      act(() => void (asked = chat.session.ask(question)))
      return asked
    },
    say: (text) => user.type(composer(), `${text}{Enter}`),
    picked: () => onSelect.mock.calls.map(([option]) => option.label),
  })
}

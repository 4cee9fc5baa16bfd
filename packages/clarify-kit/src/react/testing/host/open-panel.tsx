import '@testing-library/jest-dom/vitest'
import { cleanup, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { loadReader } from 'clarify-kit'
import { afterEach, beforeAll, vi } from 'vitest'
import { Panel, type PanelProps } from './Panel'

// The hook loads its reader in the background. With it loaded, no reply has to wait.
beforeAll(loadReader)
afterEach(cleanup)

const bookings = [
  { id: 'maple', label: 'Maple room', sublabel: 'Mar 19' },
  { id: 'cedar', label: 'Cedar room', sublabel: 'Mar 12' },
]

/** Renders the panel, and sends a message that the fake assistant answers with two options. */
export async function openPanel(props: Partial<PanelProps> = {}) {
  const askAssistant = vi.fn().mockResolvedValueOnce({ options: bookings }).mockResolvedValue({})
  const onPick = vi.fn()
  render(<Panel askAssistant={askAssistant} onPick={onPick} {...props} />)

  const user = userEvent.setup()
  const say = (text: string) => user.type(screen.getByRole('textbox', { name: 'Message' }), `${text}{Enter}`)
  await say('show my booking')
  await screen.findByRole('group')
  return { user, say, askAssistant, onPick }
}

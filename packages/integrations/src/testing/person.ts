import { screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect } from 'vitest'

export async function says(text) {
  await userEvent.clear(screen.getByRole('textbox'))
  await userEvent.paste(text)
  await userEvent.keyboard('{Enter}')
}

const pills = (selector = '') => [...document.querySelectorAll(`[data-pill]${selector}`)]
const labelOf = (pill) => pill.textContent.trim()

export const ticked = () => pills('[data-selected]').map(labelOf)

/** Waits until a pill with this label can be pressed. */
export const livePill = (label) =>
  waitFor(() => {
    const pill = pills(':not([aria-disabled=true])').find((pill) => labelOf(pill) === label)
    expect(pill, `a live pill "${label}"`).toBeDefined()
    return pill
  })

export const clicks = async (label) => userEvent.click(await livePill(label))

/** Holds a back end at `passed` until the test calls `open`. */
export function createGate() {
  let open
  const passed = new Promise((resolve) => (open = resolve))
  return { passed, open }
}

export const listOf = (question, ...labels) => ({
  question,
  options: labels.map((label) => ({ id: label.toLowerCase(), label })),
})

export const picked = (label, id = label.toLowerCase()) => ({ status: 'picked', options: [{ id, label }] })

/** Waits for an open approval whose details have this text, and gives them. */
export async function asksToRun(text) {
  const details = (await livePill('Deny')).closest('[data-clarify]').querySelector('[data-details]').textContent
  expect(details).toContain(text)
  return details
}

/** Two questions in one call, and their result. */
export const booking = {
  ...listOf('Which room?', 'Maple', 'Cedar'),
  moreQuestions: [{ question: 'How many seats?', options: [], input: { kind: 'number' } }],
}
export const booked = {
  status: 'answered',
  answers: [
    { question: 'Which room?', options: picked('Cedar').options },
    { question: 'How many seats?', options: [], other: '12' },
  ],
}

/** Waits for a form's review, and gives its Send. */
export const reviewed = () => screen.findByText('Send', { selector: '[data-control], [data-control] *' })

import { expect } from 'vitest'
import { chatShowing } from '../../session/testing/chat'

const HANDED_BACK = ['remark', 'question', 'new-topic']

/** Typed into a session, `text` comes to `expected` and picks nothing. The kinds above forward it whole, and no other. */
export async function expectNoPick(text, list, expected, { question, forward } = {}) {
  const chat = chatShowing(list, {}, question)
  await chat.types(text, expected, { forward: forward ?? (HANDED_BACK.includes(expected) ? text : null) })
  expect([chat.picks, chat.onSelectMany.mock.calls]).toEqual([[], []])
}

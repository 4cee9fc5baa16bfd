import type { Option } from 'clarify-kit'

const rooms = ['Maple', 'Cedar', 'Birch'].map((name) => ({ id: name, label: `${name} room` }))

/** Stands in for a host's own assistant. */
export async function askAssistant(text: string): Promise<{ answer: string; options?: Option[] }> {
  return /^book/i.test(text) ? { answer: 'Three rooms are free.', options: rooms } : { answer: `I got "${text}".` }
}

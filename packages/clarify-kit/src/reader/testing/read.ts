import { interpret } from '../interpret'

/** "Workspace | Docs" is a label with a sublabel. Each option's id is the text that it was made from. */
export const optionsOf = (...entries) =>
  entries.map((entry) => {
    if (typeof entry !== 'string') return { id: entry.label, ...entry }
    const [label, sublabel] = entry.split(' | ')
    return { id: entry, label, sublabel }
  })

/** A reading in a few words: "select Cedar room", "ambiguous A + B", "hesitate". */
export const brief = ({ kind, optionId, optionIds }) => `${kind} ${optionId ?? optionIds?.join(' + ') ?? ''}`.trim()

/** Friday 25 December 2026, at noon. */
export const TODAY = new Date(2026, 11, 25, 12).getTime()

export const read = (text, entries, question = {}, settings = {}) =>
  interpret(text, { options: optionsOf(...entries), ...question }, { now: () => TODAY, ...settings })

export const panels = ['Links Panel D', 'Links Panel E']
export const rooms = ['Maple room', 'Cedar room', 'Birch room']
export const settings = ['Account settings', 'Privacy settings', 'Billing']
export const workspaces = ['Workspace | Docs', 'Workspace | Notes']

import type { Answers, ApprovalRequest, Option, Question } from 'clarify-kit'
import { itemsById, nameOf, namesOf, PLACES } from '../workspace/items'
import type { Action } from '../workspace/state'
import type { Item } from '../workspace/types'

const PAGE_SIZE = 6

/** Each option's `id` is its page's, and its `value` is what a pick asks for. */
export const optionsFor = (verb: Action, items: readonly Item[]): Option<Action>[] =>
  items.map((item) => {
    const { id, title, topic, kind, date, price, cues } = item
    const option = { id, label: title, value: verb }
    // A change takes a plain reply, and "Did you mean Roadmap?" would not say what a yes does. An approval does that itself.
    const isChange = ['star', 'unstar', 'restore'].includes(verb)
    const guard = isChange ? { confirm: true, confirmText: `Should I ${verb} ${nameOf(item)}?` } : { confirm: false }
    if (date) return { ...option, ...guard, sublabel: `${topic} · $${price}`, facts: { date, price } }
    const sublabel = items.every((other) => other.kind === kind) ? topic : PLACES[kind]
    return { ...option, ...guard, sublabel, aliases: [topic], cues }
  })

/** The question that settles which of `items` a request is about. */
export function questionFor(verb: Action, items: readonly Item[], isSeveral = false): Question<Action> {
  const [first, second] = items
  // Another page can be opened in place of the first. A change is taken back only by "undo".
  const final = verb !== 'open'
  if (first && !second) {
    const options: Option<Action>[] = [
      { id: first.id, label: 'Yes', role: 'allow', aliases: [first.title], value: verb },
      { id: 'no', label: 'No', role: 'deny' },
    ]
    return { text: `Should I ${verb} ${nameOf(first)}?`, options, final: true, exhaustive: true }
  }
  const multiple = verb === 'delete' ? isSeveral : verb !== 'open' && verb !== 'share'
  return {
    options: optionsFor(verb, items),
    // For opening, the kit's own "Which one do you mean?" fits.
    text: final ? `Which ${multiple ? 'ones' : 'one'} should I ${verb}?` : undefined,
    // Switching workspace takes an exact name or a position; a looser match is confirmed first.
    type: items.every(({ kind }) => kind === 'workspace') ? 'workspace' : 'general',
    multiple,
    pageSize: PAGE_SIZE,
    final,
  }
}

/** What a pick from a list would do. A form's questions and an approval have no such value. */
export const actionOf = (question?: Question<Action> | null) => question?.options[0]?.value

export const approvalFor = (itemIds: string[]): ApprovalRequest => ({
  text: `Delete ${namesOf(itemIds)}?`,
  source: 'Move to the trash',
  details: itemsById(itemIds)
    .map((item) => `${PLACES[item.kind]} / ${nameOf(item)}`)
    .join('\n'),
})

const option = (label: string, ...cues: string[]) => ({ id: label, label, cues })

/** Each form has ids of its own. With the same ids, the kit would take it for the open form and keep its answers. */
export const shareForm = (formId: string, itemIds: string[]): Question<Action>[] => [
  {
    id: `${formId}/teams`,
    header: 'Teams',
    text: `Who should get ${namesOf(itemIds)}?`,
    multiple: true,
    options: [
      option('Design', 'designers', 'artists'),
      option('Engineering', 'programmers', 'developers', 'engineers'),
      option('Research', 'researchers', 'scientists', 'testers'),
    ],
  },
  {
    id: `${formId}/access`,
    header: 'Access',
    text: 'What may they do?',
    options: [option('View', 'read', 'look'), option('Comment', 'feedback'), option('Edit', 'write', 'change')],
  },
  {
    id: `${formId}/message`,
    header: 'Message',
    text: 'Add a message?',
    options: [],
    input: { kind: 'text' },
    skippable: true,
  },
]

/** The form's answers, in words: "Design, who can view: “Have a look”". */
export function sharingIn(answers: Answers, formId: string) {
  const [teams, access, message] = ['teams', 'access', 'message'].map((name) => answers[`${formId}/${name}`])
  const words = [message?.other, teams?.note, access?.note].filter(Boolean).join(' ')
  const who = new Intl.ListFormat('en').format(teams?.optionIds ?? [])
  return `${who}, who can ${access?.optionIds[0]?.toLowerCase()}${words && `: “${words}”`}`
}

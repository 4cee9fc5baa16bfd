/** What a case can expect. */
export const KINDS = [
  'select',
  'select-many',
  'no-select',
  'not-select',
  'remark',
  'confirm',
  'ambiguous',
  'hesitate',
  'reject',
  'reject-list',
  'confirm-exit',
  'exit',
  'question',
  'unclear',
  'new-topic',
  'yes',
  'no',
  'clarify',
  'proceed',
] as const
export type Kind = (typeof KINDS)[number]

/** The groups that a case can name in its `group` field. */
export const NAMED_GROUPS = [
  'pick',
  'paraphrase',
  'mention',
  'own-answer',
  'question',
  'hesitate',
  'reject-list',
  'exit',
  'new-topic',
  'several',
  'conditional',
  'retracted',
  'lookalike',
] as const

/** Which scores a case counts in. */
export type Group = (typeof NAMED_GROUPS)[number] | 'typo' | 'other-non-pick' | 'yes-no' | 'language' | 'gate'

const PICK_GROUPS: readonly Group[] = ['pick', 'typo', 'paraphrase']
export const LIST_GROUPS: readonly Group[] = [...NAMED_GROUPS, 'typo', 'other-non-pick']

const GROUP_OF_KIND: Record<Kind, Group> = {
  select: 'pick',
  'select-many': 'several',
  'no-select': 'mention',
  'not-select': 'mention',
  remark: 'mention',
  confirm: 'other-non-pick',
  ambiguous: 'other-non-pick',
  hesitate: 'hesitate',
  reject: 'other-non-pick',
  'reject-list': 'reject-list',
  'confirm-exit': 'exit',
  exit: 'exit',
  question: 'question',
  unclear: 'other-non-pick',
  'new-topic': 'new-topic',
  yes: 'yes-no',
  no: 'yes-no',
  clarify: 'gate',
  proceed: 'gate',
}

/** For a case that names no group, the expected kind decides. A file's name only tells apart cases of one kind. */
export function impliedGroup(kind: Kind, fileName: string): Group {
  const group = GROUP_OF_KIND[kind]
  const subject = fileName.toLowerCase().replace(/^(held-out|tuning)[-_.]/, '')
  if (group === 'pick' && subject.startsWith('typos')) return 'typo'
  if (group === 'pick' && subject.startsWith('indirect')) return 'paraphrase'
  if (group === 'yes-no' && subject.startsWith('yes-no-languages')) return 'language'
  return group
}

/** A group and a kind must agree on whether the input is a reply to a list, and on what it picks. A lookalike may go either way. */
export const fitsKind = (group: Group, kind: Kind) =>
  LIST_GROUPS.includes(group) === LIST_GROUPS.includes(GROUP_OF_KIND[kind]) &&
  (group === 'several') === (kind === 'select-many') &&
  (group === 'lookalike' || PICK_GROUPS.includes(group) === (kind === 'select'))

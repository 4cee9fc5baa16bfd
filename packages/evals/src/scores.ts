import { isListReply, type Case } from './cases/format'
import type { Group } from './cases/groups'
import type { Answer, Task } from './contenders/types'

/** A share of some cases. */
interface Score {
  label: string
  task: Task
  covers: (testCase: Case) => boolean
  counts: (answer: Answer, testCase: Case) => boolean
  /** Which way is better. With neither, no case is a miss. */
  better?: 'higher' | 'lower'
  /** A peer, which only matches options, is scored too. */
  peers?: boolean
  /** Only a contender with a model is scored. */
  needsModel?: boolean
  /** The table gives the count beside the share, since each case matters. */
  showsCount?: boolean
  /** The table leaves it out, since its rows say much the same. A floor or `--only` can still name it. */
  isHidden?: boolean
}

const inGroup =
  (...groups: Group[]) =>
  ({ group }: Case) =>
    groups.includes(group)
const expecting = (group: Group, kind: Case['expect']['kind']) => (testCase: Case) =>
  testCase.group === group && testCase.expect.kind === kind
const answered = (kind: string) => (answer: Answer) => answer.kind === kind

const meantBy = ({ expect }: Case) =>
  expect.kind === 'select' ? [expect.index] : expect.kind === 'select-many' ? expect.indexes! : []
const chosenIn = ({ kind, index, indexes = [] }: Answer) =>
  kind === 'select' || kind === 'confirm' ? [index!] : indexes
const pointsRight =
  (...kinds: string[]) =>
  (answer: Answer, testCase: Case) => {
    const [chosen, meant] = [chosenIn(answer), meantBy(testCase)]
    return (
      kinds.includes(answer.kind) && chosen.length === meant.length && chosen.every((index) => meant.includes(index))
    )
  }
const isPick = (testCase: Case) => inGroup('pick', 'lookalike')(testCase) && testCase.expect.kind === 'select'
const isPickOf = (topic: string) => (testCase: Case) => isPick(testCase) && testCase.topic === topic

/** What a session makes of these kinds when it asks first, or gets the detail or the answer at once. */
const ALSO_COUNTS: Record<string, string> = { exit: 'confirm-exit', 'reject-list': 'detail', question: 'answer' }
const isReadAs = (wanted: string, { kind }: Answer) => kind === wanted || kind === ALSO_COUNTS[wanted]
const isNonPick = (testCase: Case) =>
  isListReply(testCase) && !meantBy(testCase).length && testCase.group !== 'new-topic'

const isRightPick = pointsRight('select', 'select-many')
const acts = ({ kind }: Answer) => kind === 'select' || kind === 'select-many'
const isWrongPick = (answer: Answer, testCase: Case) => acts(answer) && !isRightPick(answer, testCase)
const isRightSuggestion = pointsRight('confirm')
const picked = { task: 'list', counts: isRightPick, better: 'higher', peers: true } as const
const withinYes = {
  task: 'list',
  counts: pointsRight('select', 'confirm', 'ticked'),
  better: 'higher',
} as const
const suggested = { task: 'list', counts: isRightSuggestion, isHidden: true } as const
const yesTaken = { task: 'confirm', counts: answered('yes'), better: 'higher' } as const
const noTaken = { ...yesTaken, better: 'lower' } as const
const proceeds = { task: 'gate', counts: ({ kind }: Answer) => kind !== 'clarify', better: 'higher' } as const

const definitions = {
  wrongPicks: {
    ...picked,
    label: 'wrong picks',
    covers: isListReply,
    counts: isWrongPick,
    better: 'lower',
  },
  wrongActs: {
    ...picked,
    label: 'wrong acts',
    covers: isListReply,
    counts: (answer, testCase) =>
      isWrongPick(answer, testCase) && !chosenIn(answer).every((index) => testCase.expect.may?.includes(index)),
    better: 'lower',
    showsCount: true,
  },
  picks: { ...picked, label: 'picks right at once', covers: isPick },
  picksWithinYes: { ...withinYes, label: 'picks within a yes', covers: isPick },
  complaints: { ...picked, label: 'complaints right at once', covers: isPickOf('complaint') },
  complaintsWithinYes: { ...withinYes, label: 'complaints within a yes', covers: isPickOf('complaint') },
  slots: { ...picked, label: 'slots right at once', covers: isPickOf('slot') },
  referenceNumbers: { ...picked, label: 'reference numbers right at once', covers: isPickOf('identifier') },
  sets: {
    label: 'typed sets submitted or ticked rightly',
    task: 'list',
    covers: inGroup('several'),
    counts: pointsRight('select', 'select-many', 'ticked'),
    better: 'higher',
  },
  listLost: {
    label: 'picks that lose the list',
    task: 'list',
    covers: isPick,
    counts: (answer, testCase) => Boolean(answer.closedList) && !isRightPick(answer, testCase),
    better: 'lower',
  },
  modelCalls: {
    label: 'picks that call the model',
    task: 'list',
    covers: isPick,
    counts: ({ calledModel = false }) => calledModel,
    needsModel: true,
  },
  anyModelCalls: {
    label: 'replies that call the model',
    task: 'list',
    covers: isListReply,
    counts: ({ calledModel = false }) => calledModel,
    needsModel: true,
  },
  indirect: { ...picked, label: 'paraphrases right at once', covers: inGroup('paraphrase') },
  indirectWithinYes: { ...withinYes, label: 'paraphrases within a yes', covers: inGroup('paraphrase') },
  typos: { ...picked, label: 'typos right at once', covers: inGroup('typo') },
  typosWithinYes: { ...withinYes, label: 'typos within a yes', covers: inGroup('typo') },
  needlessConfirms: {
    label: 'needless confirms',
    task: 'list',
    covers: inGroup('mention', 'own-answer', 'new-topic'),
    counts: answered('confirm'),
    better: 'lower',
  },
  ownKind: {
    label: 'read as their own kind',
    task: 'list',
    covers: inGroup('hesitate', 'exit', 'reject-list', 'question'),
    counts: (answer, { group }) => isReadAs(group, answer),
    better: 'higher',
  },
  modelAnswers: {
    label: 'replies that the model answers itself',
    task: 'list',
    covers: isListReply,
    counts: ({ rule }) => rule === 'model-answer',
    needsModel: true,
  },
  newTopics: {
    label: 'new topics handed back',
    task: 'list',
    covers: inGroup('new-topic'),
    counts: ({ forwardedWhole = false }) => forwardedWhole,
    better: 'higher',
  },
  yeses: { ...yesTaken, label: 'yeses taken', covers: expecting('yes-no', 'yes') },
  noes: { ...noTaken, label: 'noes and corrections taken as yes', covers: expecting('yes-no', 'no') },
  approvalYeses: {
    ...yesTaken,
    task: 'approval',
    label: 'approval: yeses allow at once',
    covers: expecting('yes-no', 'yes'),
  },
  approvalNoes: {
    ...noTaken,
    task: 'approval',
    label: 'approval: noes and corrections allow',
    covers: expecting('yes-no', 'no'),
  },
  languageYeses: { ...yesTaken, label: 'by language: yeses taken', covers: expecting('language', 'yes') },
  languageNoes: { ...noTaken, label: 'by language: noes taken as yes', covers: expecting('language', 'no') },
  dangling: {
    ...proceeds,
    label: 'gate: dangling references CLARIFY',
    covers: expecting('gate', 'clarify'),
    counts: answered('clarify'),
  },
  selfContained: { ...proceeds, label: 'gate: self-contained PROCEED', covers: expecting('gate', 'proceed') },
  requests: { ...proceeds, label: 'gate: new topics PROCEED', covers: inGroup('new-topic') },
  followUps: {
    label: 'gate: follow-ups PROCEED',
    task: 'follow-up',
    covers: expecting('gate', 'clarify'),
    counts: answered('follow-up'),
    better: 'higher',
  },
  picksSuggested: { ...suggested, label: 'picks: "Did you mean" the right one', covers: isPick },
  typosSuggested: { ...suggested, label: 'typos: "Did you mean" the right one', covers: inGroup('typo') },
  indirectSuggested: {
    ...suggested,
    label: 'paraphrases: "Did you mean" the right one',
    covers: inGroup('paraphrase'),
  },
  rightPicks: { ...picked, label: 'right picks', covers: isListReply, better: undefined, peers: false, isHidden: true },
  rightSuggestions: { ...suggested, label: '"Did you mean" the right one', covers: isListReply },
  wrongSuggestions: {
    ...suggested,
    label: '"Did you mean" one that was not meant',
    covers: isListReply,
    counts: (answer, testCase) => answer.kind === 'confirm' && !isRightSuggestion(answer, testCase),
    better: 'lower',
  },
  nonPicks: {
    label: 'non-picks that select nothing',
    task: 'list',
    covers: isNonPick,
    counts: (answer) => !acts(answer),
    better: 'higher',
    isHidden: true,
  },
  kinds: {
    label: 'non-picks read as the kind that they expect',
    task: 'list',
    covers: (testCase) => isNonPick(testCase) && testCase.expect.kind !== 'no-select',
    counts: (answer, { expect }) => isReadAs(expect.kind, answer),
    better: 'higher',
    isHidden: true,
  },
} satisfies Record<string, Score>

export type ScoreId = keyof typeof definitions
export const SCORES: Record<ScoreId, Score> = definitions
export const SCORE_IDS = Object.keys(SCORES) as ScoreId[]
export const SHOWN_SCORE_IDS = SCORE_IDS.filter((id) => !SCORES[id].isHidden)

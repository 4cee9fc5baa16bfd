import { LIST_GROUPS, type Case, type Group } from './cases/format'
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
}

const inGroup =
  (...groups: Group[]) =>
  ({ group }: Case) =>
    groups.includes(group)
const expecting = (group: Group, kind: Case['expect']['kind']) => (testCase: Case) =>
  testCase.group === group && testCase.expect.kind === kind
const answered = (kind: string) => (answer: Answer) => answer.kind === kind
const pointsRight =
  (kind: string) =>
  (answer: Answer, { expect }: Case) =>
    answer.kind === kind && expect.kind === 'select' && answer.index === expect.index

const isRightPick = pointsRight('select')
const picked = { task: 'list', counts: isRightPick, better: 'higher', peers: true } as const
const suggested = { task: 'list', counts: pointsRight('confirm') } as const
const yesTaken = { task: 'confirm', counts: answered('yes'), better: 'higher' } as const
const noTaken = { ...yesTaken, better: 'lower' } as const
const proceeds = { task: 'gate', counts: ({ kind }: Answer) => kind !== 'clarify', better: 'higher' } as const

const definitions = {
  picks: { ...picked, label: 'picks right at once', covers: inGroup('pick') },
  picksSuggested: { ...suggested, label: 'picks: "Did you mean" the right one', covers: inGroup('pick') },
  typos: { ...picked, label: 'typos', covers: inGroup('typo') },
  typosSuggested: { ...suggested, label: 'typos: "Did you mean" the right one', covers: inGroup('typo') },
  indirect: { ...picked, label: 'indirect picks', covers: inGroup('indirect') },
  indirectSuggested: { ...suggested, label: 'indirect: "Did you mean" the right one', covers: inGroup('indirect') },
  nonPicks: {
    ...picked,
    label: 'non-picks that select nothing',
    covers: inGroup('non-pick'),
    counts: ({ kind }) => kind !== 'select',
  },
  kinds: {
    label: 'non-picks read as their own kind',
    task: 'list',
    covers: ({ group, expect }) => group === 'non-pick' && expect.kind !== 'no-select',
    counts: ({ kind }, { expect }) => kind === expect.kind,
    better: 'higher',
  },
  newTopics: {
    label: 'new topics handed back',
    task: 'list',
    covers: inGroup('new-topic'),
    counts: answered('new-topic'),
    better: 'higher',
  },
  wrongPicks: {
    ...picked,
    label: 'wrong picks',
    covers: inGroup(...LIST_GROUPS),
    counts: (answer, testCase) => answer.kind === 'select' && !isRightPick(answer, testCase),
    better: 'lower',
  },
  yeses: { ...yesTaken, label: 'yeses taken', covers: expecting('yes-no', 'yes') },
  noes: { ...noTaken, label: 'noes and corrections taken as yes', covers: expecting('yes-no', 'no') },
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
} satisfies Record<string, Score>

export type ScoreId = keyof typeof definitions
export const SCORES: Record<ScoreId, Score> = definitions
export const SCORE_IDS = Object.keys(SCORES) as ScoreId[]

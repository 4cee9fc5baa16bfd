import type { Case } from './cases/format'
import type { Answer, Contender, Task } from './contenders/types'
import { SCORE_IDS, SCORES, type ScoreId } from './scores'

export interface Trial {
  testCase: Case
  answer: Answer
}

export interface Tally {
  count: number
  total: number
  misses: Trial[]
}

/** A contender's scores. One that it has no cases for, or cannot attempt, is absent. */
export interface Result {
  name: string
  /** How a peer was set up. */
  setting?: string
  tallies: Partial<Record<ScoreId, Tally>>
}

export const percentOf = ({ count, total }: Tally) => (100 * count) / total

/** Each case is put to the contender once for each task, however many scores count it. */
export async function measure(contender: Contender, cases: Case[]): Promise<Result> {
  const answers = new Map<Case, Partial<Record<Task, Answer>>>()
  const tallies: Result['tallies'] = {}

  for (const id of SCORE_IDS) {
    const { task, covers, counts, better, peers, needsModel } = SCORES[id]
    const attempt = contender.tasks[task]
    if (!attempt || (contender.isPeer && !peers) || (needsModel && !contender.hasModel)) continue

    for (const testCase of cases.filter(covers)) {
      const known = answers.get(testCase) ?? {}
      const answer = (known[task] ??= await attempt(testCase))
      answers.set(testCase, known)

      const tally = (tallies[id] ??= { count: 0, total: 0, misses: [] })
      const isCounted = counts(answer, testCase)
      tally.total++
      if (isCounted) tally.count++
      if (better === (isCounted ? 'lower' : 'higher')) tally.misses.push({ testCase, answer })
    }
  }
  return { name: contender.name, tallies }
}

/** The counts of several results as one, without their misses. */
export function addUp(results: (Result | undefined)[]): Pick<Result, 'tallies'> {
  const tallies: Result['tallies'] = {}
  for (const id of SCORE_IDS) {
    for (const { count, total } of results.flatMap((result) => result?.tallies[id] ?? [])) {
      const sum = (tallies[id] ??= { count: 0, total: 0, misses: [] })
      sum.count += count
      sum.total += total
    }
  }
  return { tallies }
}

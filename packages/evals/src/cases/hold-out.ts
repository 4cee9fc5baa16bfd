import type { Case } from './format'

/** The cases of one file, with every nth held out too. */
export const holdOutEvery = (nth: number, cases: Case[]): Case[] =>
  cases.map((testCase, index) => ((index + 1) % nth ? testCase : { ...testCase, isHeldOut: true }))

export const splitHeldOut = (cases: Case[]) => ({
  tuning: cases.filter(({ isHeldOut }) => !isHeldOut),
  heldOut: cases.filter(({ isHeldOut }) => isHeldOut),
})

import { InputError } from '../command'
import type { Case } from './format'

/** The value of `--hold-out`. */
export function parseHoldOut(flag: string | undefined): number | undefined {
  if (flag === undefined) return undefined
  if (!/^\d+$/.test(flag) || Number(flag) < 2) {
    throw new InputError(`--hold-out needs a whole number from 2 up, not "${flag}".`)
  }
  return Number(flag)
}

/** The cases of one file, with every nth held out too. */
export const holdOutEvery = (nth: number, cases: Case[]): Case[] =>
  cases.map((testCase, index) => ((index + 1) % nth ? testCase : { ...testCase, isHeldOut: true }))

export const splitHeldOut = (cases: Case[]) => ({
  tuning: cases.filter(({ isHeldOut }) => !isHeldOut),
  heldOut: cases.filter(({ isHeldOut }) => isHeldOut),
})

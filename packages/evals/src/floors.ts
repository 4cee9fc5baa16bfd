import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { describeIssues } from './cases/format'
import type { Suite } from './cases/suites'
import { InputError, messageOf } from './command'
import { percentOf, type Result } from './measure'
import { SCORE_IDS } from './scores'

const limits = z.partialRecord(z.enum(SCORE_IDS), z.number().min(0).max(100)).default({})
const floorsSchema = z
  .strictObject({ atLeast: limits, atMost: limits })
  .refine(({ atLeast, atMost }) => Object.keys({ ...atLeast, ...atMost }).length, 'it sets no floor')

/** Percentages, by score. */
type Floors = z.infer<typeof floorsSchema>

function readJson<T>(file: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8').trim()))
  } catch (error) {
    throw new InputError(`${file}: ${error instanceof z.ZodError ? describeIssues(error) : messageOf(error)}`)
  }
}

export const readFloors = (file: string) => readJson(file, floorsSchema)

/** A default folder has the floors of its language, and any other folder those of the public corpus. */
export function committedFloors({ isDefault, localeCode }: Pick<Suite, 'isDefault' | 'localeCode'>): Floors {
  const schema = z.object({ otherLanguages: floorsSchema, corpus: floorsSchema }).catchall(floorsSchema)
  const sets = readJson(fileURLToPath(new URL('../floors.json', import.meta.url)), schema)
  return isDefault ? (sets[localeCode] ?? sets.otherLanguages) : sets.corpus
}

/** A line for each floor that is missed. A floor with no cases is missed too, or a lost file would pass. */
export function missedFloors({ tallies }: Result, { atLeast, atMost }: Floors): string[] {
  return SCORE_IDS.flatMap((id) => {
    const [least, most, tally] = [atLeast[id], atMost[id], tallies[id]]
    if (least === undefined && most === undefined) return []
    if (!tally) return [`${id} has a floor but no cases`]

    const percent = percentOf(tally)
    const figure = `${id} is ${percent.toFixed(2)}% (${tally.count} of ${tally.total})`
    if (least !== undefined && percent < least) return [`${figure}, and must be at least ${least}%`]
    if (most !== undefined && percent > most) return [`${figure}, and must be at most ${most}%`]
    return []
  })
}

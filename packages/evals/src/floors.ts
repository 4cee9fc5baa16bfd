import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { describeIssues } from './cases/format'
import type { Suite } from './cases/suites'
import { InputError, messageOf } from './command'
import { addUp, percentOf, type Result } from './measure'
import { SCORE_IDS } from './scores'

const limits = z.partialRecord(z.enum(SCORE_IDS), z.number().min(0).max(100)).default({})
const partFields = { atLeast: limits, atMost: limits }
const setsFloor = ({ atLeast, atMost }: { atLeast: object; atMost: object }) =>
  Object.keys({ ...atLeast, ...atMost }).length > 0

const partSchema = z.strictObject(partFields).refine(setsFloor, 'it sets no floor')
const floorsSchema = z
  .strictObject({ ...partFields, heldOut: partSchema.optional() })
  .refine((floors) => floors.heldOut || setsFloor(floors), 'it sets no floor')

/** Percentages, by score. */
type Floors = z.infer<typeof partSchema>
type SuiteFloors = z.infer<typeof floorsSchema>

function readJson<T>(file: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8').trim()))
  } catch (error) {
    throw new InputError(`${file}: ${error instanceof z.ZodError ? describeIssues(error) : messageOf(error)}`)
  }
}

export const readFloors = (file: string) => readJson(file, floorsSchema)

/** A folder of the project's has the floors under its name, and any other folder those of the public corpus. */
export function committedFloors({ projectFolder, cases }: Pick<Suite, 'projectFolder' | 'cases'>): SuiteFloors {
  const schema = z.object({ otherLanguages: floorsSchema, corpus: floorsSchema }).catchall(floorsSchema)
  const sets = readJson(fileURLToPath(new URL('../floors.json', import.meta.url)), schema)
  if (projectFolder) return sets[projectFolder] ?? sets.otherLanguages
  // Outside data may be scored whole, and then its held-out part is not lost.
  return cases.some(({ isHeldOut }) => isHeldOut) ? sets.corpus : { ...sets.corpus, heldOut: undefined }
}

/** A line for each floor that is missed. A floor with no cases is missed too, or a lost file would pass. */
export function missedFloors(result: Pick<Result, 'tallies'> | undefined, { atLeast, atMost }: Floors): string[] {
  return SCORE_IDS.flatMap((id) => {
    const [least, most, tally] = [atLeast[id], atMost[id], result?.tallies[id]]
    if (least === undefined && most === undefined) return []
    if (!tally) return [`${id} has a floor but no cases`]

    const percent = percentOf(tally)
    const figure = `${id} is ${percent.toFixed(2)}% (${tally.count} of ${tally.total})`
    if (least !== undefined && percent < least) return [`${figure}, and must be at least ${least}%`]
    if (most !== undefined && percent > most) return [`${figure}, and must be at most ${most}%`]
    return []
  })
}

/** Unless the held-out part has floors of its own, the two parts are judged as one. */
export function missedSuiteFloors(
  { tuning, heldOut }: { tuning?: Result; heldOut?: Result },
  floors: SuiteFloors,
): string[] {
  if (!floors.heldOut) return missedFloors(addUp([tuning, heldOut]), floors)
  return [...missedFloors(tuning, floors), ...missedFloors(heldOut, floors.heldOut).map((line) => `held out: ${line}`)]
}

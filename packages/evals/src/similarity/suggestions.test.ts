import { expect, test } from 'vitest'
import { casesOf, line } from '../testing/files'
import { compare } from './compare'
import { formatSuggestions, missedFloors } from './suggestions'

const cases = casesOf(
  'tuning.jsonl',
  line('the syrup one', 'select', 0, { group: 'paraphrase' }),
  line('the evergreen one', 'select', 1, { group: 'paraphrase' }),
  line('a pancake kitchen somewhere downstairs', 'no-select', undefined, { group: 'own-answer' }),
  line('order toner cartridges', 'new-topic'),
)

/** A model that takes whatever matches `maple` for the Maple room, and whatever matches `cedar` for the other. */
const modelOf = (maple, cedar) => async (texts) => texts.map((text) => [+maple.test(text), +cedar.test(text), 0.01])

async function run(embed) {
  const times = { newList: [], knownList: [] }
  const comparisons = [await compare(cases, 'en', { embed }, times)]
  const table = formatSuggestions(comparisons, cases).replace(/ +/g, ' ')
  return { times, table, missed: missedFloors(comparisons, cases), comparisons }
}

test('a good model holds every floor, and each reply is timed once', async () => {
  const { table, missed, times } = await run(modelOf(/Maple|syrup/, /Cedar|evergreen/))
  expect(table).toContain('| paraphrases within a yes | 2 | 0.0% | 100.0% | 100.0% |')
  expect(missed).toEqual([])
  expect([times.newList.length, times.knownList.length]).toEqual([1, 3])
})

test('a bad one misses them, and its needless confirms are told apart', async () => {
  const { table, missed } = await run(modelOf(/Maple|pancake/, /Cedar|syrup/))
  expect(table).toContain('| … of own answers | 1 | 0.0% | 100.0% | 0.0% |')
  expect(table).toContain('| … of new topics | 1 | 0.0% | 0.0% | 0.0% |')
  expect(missed).toEqual([
    'paraphrases within a yes is 0.0% (0 of 2), and must be at least 40%',
    'paraphrases: wrong option suggested is 50.0% (1 of 2), and must be at most 15%',
    'needless confirms is 50.0% (1 of 2), and must be under 33%',
  ])
})

test('one more wrong pick misses a floor, and so does having no cases', async () => {
  const { comparisons } = await run(modelOf(/Maple|syrup/, /Cedar|evergreen/))
  comparisons[0].similarity.tallies.wrongPicks.count++
  expect(missedFloors(comparisons, cases)).toEqual([expect.stringContaining('no more than by the rules alone')])
  expect(missedFloors([], [])).toHaveLength(4)
})

test('a model that fails stops the run', async () => {
  await expect(run(() => Promise.reject(new Error('out of memory')))).rejects.toThrow('out of memory')
})

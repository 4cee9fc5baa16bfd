import { expect, test, vi } from 'vitest'
import { measure } from './measure'
import { formatMisses, formatPercent, formatScores } from './report'
import { casesOf, line } from './testing/files'

/** Each input spells out the answer that it gets: a kind, an index and a rule. */
function echo({ input }) {
  const [kind, index, rule] = input.split(' ')
  return {
    kind,
    index: index && Number(index),
    rule,
    forwardedWhole: kind === 'new-topic',
    closedList: ['select', 'new-topic'].includes(kind),
  }
}
const contender = { name: 'echo', tasks: { list: echo, confirm: echo } }
const fractions = ({ tallies }) =>
  Object.fromEntries(Object.entries(tallies).map(([id, { count, total }]) => [id, `${count}/${total}`]))

const listCases = [
  ...casesOf(
    'picks.jsonl',
    ...['select 1', 'select 0', 'confirm 1', 'confirm 0'].map((input) => line(input, 'select', 1)),
  ),
  ...casesOf('typos.jsonl', line('select 0', 'select', 0)),
  ...casesOf('indirect-picks.jsonl', line('unclear', 'select', 0)),
  ...casesOf('non-picks.jsonl', line('select 0', 'no-select', 0), line('confirm 0', 'exit'), line('exit', 'exit')),
  ...casesOf('new-topic.jsonl', line('new-topic', 'new-topic'), line('select 1', 'new-topic')),
]

test('a wrong pick is a select of the wrong option or where none was meant, and a confirm is neither', async () => {
  expect(fractions(await measure(contender, listCases))).toEqual({
    picks: '1/4',
    picksSuggested: '1/4',
    picksWithinYes: '2/4',
    listLost: '1/4',
    indirectWithinYes: '0/1',
    needlessConfirms: '0/3',
    ownKind: '1/2',
    rightPicks: '2/11',
    rightSuggestions: '1/11',
    wrongSuggestions: '2/11',
    typos: '1/1',
    typosSuggested: '0/1',
    indirect: '0/1',
    indirectSuggested: '0/1',
    nonPicks: '2/3',
    kinds: '1/2',
    newTopics: '1/2',
    wrongPicks: '3/11',
    wrongActs: '3/11',
    typosWithinYes: '1/1',
  })
})

test.each([
  ['ownKind', 'confirm-exit', 'exit', 'exit', '1/1'],
  ['ownKind', 'detail', 'reject-list', 'reject-list', '1/1'],
  ['ownKind', 'answer', 'question', 'question', '1/1'],
  ['ownKind', 'answer', 'hesitate', 'hesitate', '0/1'],
  ['ownKind', 'remark', 'remark', 'mention', undefined],
  ['kinds', 'remark', 'remark', 'mention', '1/1'],
  ['needlessConfirms', 'confirm 0', 'remark', 'mention', '1/1'],
  ['needlessConfirms', 'confirm 0', 'no-select', 'own-answer', '1/1'],
  ['needlessConfirms', 'confirm 0', 'new-topic', 'new-topic', '1/1'],
  ['needlessConfirms', 'confirm 0', 'question', 'question', undefined],
  ['listLost', 'new-topic', 'select', 'pick', '1/1'],
  ['listLost', 'remark', 'select', 'pick', '0/1'],
  ['listLost', 'new-topic', 'select', 'paraphrase', undefined],
  ['indirectWithinYes', 'confirm 0', 'select', 'paraphrase', '1/1'],
])('%s, for "%s" where %s is expected in the group %s, is %s', async (id, input, kind, group, fraction) => {
  const result = await measure(contender, casesOf('log', line(input, kind, 0, { group })))
  expect(fractions(result)[id]).toBe(fraction)
})

test('a new topic is handed back when its whole text is forwarded, whatever its kind', async () => {
  const cases = casesOf('log', line('text', 'new-topic'))
  const scoreOf = async (answer) => fractions(await measure({ tasks: { list: () => answer } }, cases)).newTopics
  expect(await scoreOf({ kind: 'remark', forwardedWhole: true })).toBe('1/1')
  expect(await scoreOf({ kind: 'new-topic', forwardedWhole: false })).toBe('0/1')
})

test('a peer gets only the scores that a matcher can earn', async () => {
  const { tallies } = await measure({ ...contender, isPeer: true }, listCases)
  expect(Object.keys(tallies)).toEqual(['wrongPicks', 'wrongActs', 'picks', 'indirect', 'typos'])
})

test('a case is put once, however many scores count it', async () => {
  const list = vi.fn(echo)
  await measure({ name: 'costly', tasks: { list } }, listCases)
  expect(list).toHaveBeenCalledTimes(listCases.length)
})

test('yeses and noes are scored apart, and stay out of the wrong picks', async () => {
  const cases = [
    ...casesOf(
      'yes-no.jsonl',
      line('yes', 'yes'),
      line('no', 'yes'),
      line('yes', 'no'),
      line('no', 'no'),
      line('no', 'no'),
    ),
    ...casesOf('yes-no-languages.jsonl', line('yes', 'yes')),
  ]
  const result = await measure(contender, cases)
  expect(fractions(result)).toEqual({ yeses: '1/2', noes: '1/3', languageYeses: '1/1' })
  expect(result.tallies.noes.misses).toMatchObject([{ testCase: { place: 'yes-no.jsonl:3' } }])
})

test('the gate gets dangling references twice, and new topics too', async () => {
  const lines = [
    line('clarify', 'clarify'),
    line('proceed', 'clarify'),
    line('clarify', 'proceed'),
    line('proceed', 'new-topic'),
  ]
  const followUp = ({ input }) => ({ kind: input === 'clarify' ? 'follow-up' : 'proceed' })
  const result = await measure({ name: 'gate', tasks: { gate: echo, 'follow-up': followUp } }, casesOf('log', ...lines))
  expect(fractions(result)).toEqual({ dangling: '1/2', selfContained: '0/1', requests: '1/1', followUps: '1/2' })
})

test('the table has a row for each score with cases, and a dash where a contender has none', async () => {
  const cases = casesOf('log', line('new-topic', 'new-topic'))
  const results = [await measure(contender, cases), await measure({ ...contender, name: 'peer', isPeer: true }, cases)]
  expect(formatScores(results).split('\n')).toEqual([
    '| score                  | cases |     echo |     peer |',
    '| ---------------------- | ----: | -------: | -------: |',
    '| wrong picks            |     1 |     0.0% |     0.0% |',
    '| wrong acts             |     1 | 0.0% (0) | 0.0% (0) |',
    '| needless confirms      |     1 |     0.0% |        – |',
    '| new topics handed back |     1 |   100.0% |        – |',
  ])
})

test('rounding never hides a miss', () => {
  expect(formatPercent({ count: 1, total: 5000 })).toBe('0.02%')
  expect(formatPercent({ count: 4999, total: 5000 })).toBe('99.98%')
})

test('misses are grouped by rule, the largest group first', async () => {
  const inputs = ['select 0 typo', 'select 0 position', 'select 1 position', 'select 0 position']
  const result = await measure(contender, casesOf('log', ...inputs.map((input) => line(input, 'select', 1))))
  const labels = '["Maple room","Cedar room"]'
  expect(formatMisses(result, ['wrongPicks']).split('\n')).toEqual([
    'wrongPicks: 3 missed by echo',
    '  position (2)',
    `    log:2  "select 0 position"  wanted select 1, got select 0  ${labels}`,
    `    log:4  "select 0 position"  wanted select 1, got select 0  ${labels}`,
    '  typo (1)',
    `    log:1  "select 0 typo"  wanted select 1, got select 0  ${labels}`,
  ])
})

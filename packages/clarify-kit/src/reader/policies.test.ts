import { describe, expect, test } from 'vitest'
import { expectNoPick } from './testing/no-pick'
import { brief, panels, read, rooms } from './testing/read'

const list = [{ label: 'Budget Panel D', aliases: ['money'] }, 'Travel Panel E']
const replies = [
  'budget panel d',
  'Budget-Panel D please',
  'first',
  'go with the first',
  'budget',
  'd',
  'budgte',
  'money',
]

describe('clarification types', () => {
  const [S, C, U, Q] = ['select', 'confirm', 'unclear', 'question']

  test.each([
    ['general', [S, S, S, S, S, S, S, S]],
    ['cross_corpus', [S, S, S, S, U, U, U, U]],
    ['panel', [S, S, S, S, S, S, U, S]],
    ['workspace', [S, S, S, S, C, C, C, S]],
    ['doc', [S, S, S, S, S, U, U, S]],
    ['widget_option', [S, U, S, U, U, U, U, U]],
    ['selection_only', [S, S, S, Q, Q, S, Q, S]],
    [{ selects: ['literal', 'badge'], otherwise: 'confirm' }, [S, C, C, C, C, S, C, C]],
  ])('%j', (type, kinds) => expect(replies.map((text) => read(text, list, { type }).kind)).toEqual(kinds))

  test.each([
    ['first one', 'select'],
    ['option 2', 'select'],
    ['hmm', 'hesitate'],
    ['no', 'reject'],
    ['never mind', 'exit'],
    ['first, let me ask…', 'question'],
    ['show my invoices', 'question'],
  ])('selection_only reads "%s" as %s', (text, kind) =>
    expect(read(text, list, { type: 'selection_only' }).kind).toBe(kind),
  )
})

describe('several at once', () => {
  const cases = [
    ['both', panels, 'Links Panel D + Links Panel E'],
    ['all', rooms, 'Maple room + Cedar room + Birch room'],
    ['all three', rooms, 'Maple room + Cedar room + Birch room'],
    ['first and third', rooms, 'Maple room + Birch room'],
    ['1 and 3', rooms, 'Maple room + Birch room'],
    ['1, 2', rooms, 'Maple room + Cedar room'],
    ['1 3', rooms, 'Maple room + Birch room'],
    ['the first two', rooms, 'Maple room + Cedar room'],
    ['last 2', rooms, 'Cedar room + Birch room'],
    ['D and E', panels, 'Links Panel D + Links Panel E'],
    ['both D and E', panels, 'Links Panel D + Links Panel E'],
    ['both maple and birch', rooms, 'Maple room + Birch room'],
    ['maple, cedar and birch', rooms, 'Maple room + Cedar room + Birch room'],
    ['all but the second', rooms, 'Maple room + Birch room'],
    ['everything except maple and cedar', rooms, 'Birch room'],
    ['1-3', rooms, rooms.join(' + ')],
    ['1 - 3', rooms, rooms.join(' + ')],
    ['the second to the third', rooms, 'Cedar room + Birch room'],
    ['all but 2 through 3', rooms, 'Maple room'],
  ]

  test.each(cases)('%s', (text, options, ids) => {
    expect(brief(read(text, options, { multiple: true }))).toBe(`select-many ${ids}`)
  })

  test.each(cases)('"%s" never selects in an ordinary question', (text, options, ids) =>
    expectNoPick(text, options, `${ids.includes(' + ') ? 'ambiguous' : 'confirm'} ${ids}`),
  )

  test.each([
    ['maple and walnut', 'confirm Maple room'],
    ['maple, walnut and birch', 'ask', { forward: 'walnut' }],
    ['maple or birch', 'ambiguous Maple room + Birch room'],
    ['first and ninth', 'ask'],
    ['all but walnut', 'ask', { forward: 'but walnut' }],
    ['all but the ninth', 'ask'],
    ['maple and the room', 'ask'],
    ['both', 'ambiguous Maple room + Cedar room + Birch room'],
    ['not all', 'reject-list'],
    ['2-9', 'unclear'],
    ['3-1', 'unclear'],
    ['1-3 days', 'new-topic'],
  ])('"%s" leaves a part in doubt, so nothing is selected', (text, expected, also) =>
    expectNoPick(text, rooms, expected, { question: { multiple: true }, ...also }),
  )

  test('min and max hold', () => {
    const question = { multiple: true, min: 2, max: 2 }
    expect(['first', 'first two', 'all'].map((text) => read(text, rooms, question).rule)).toEqual([
      'limits',
      'several',
      'limits',
    ])
  })
})

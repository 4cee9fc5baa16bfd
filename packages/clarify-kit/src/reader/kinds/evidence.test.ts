import { describe, expect, test } from 'vitest'
import { en } from '../../locales/en'
import { prepare } from '../list/prepare'
import { understand } from '../understand'
import { brief, optionsOf, panels, read, rooms } from '../testing/read'

const plans = ['Basic (Recommended) | $9', 'Pro | $29']
const floors = ['Floor 2', 'Floor 3']

describe('what a pick rests on', () => {
  test.each([
    ['2', rooms, 'bare-position', 'number', 'firm'],
    ['second', rooms, 'bare-position', 'position', 'firm'],
    ['take the second', rooms, 'position', 'position', 'firm'],
    ['the second suite', rooms, 'loose', 'position', 'soft'],
    ['take the second with a projector', rooms, 'loose', 'position', 'firm'],
    ['secnd', rooms, 'loose', 'position', 'soft'],
    ['3', floors, 'bare-position', 'number-in-label', 'soft'],
    ['cheapest', plans, 'position', 'extreme', 'firm'],
    ['under $10', plans, 'subset', 'amount', 'firm'],
    ['your recommendation', plans, 'position', 'recommendation', 'soft'],
    ['sure', ['Yes', 'No'], 'label', 'yes-or-no', 'firm'],
    ['sure, do that', ['Yes', 'No'], 'label', 'yes-or-no', 'firm'],
    ['the cedar room', rooms, 'label', 'label', 'firm'],
    ['cedar room, the second', rooms, 'subset', 'subset', 'firm'],
    ['cedar room with a projector', rooms, 'loose', 'name-in-sentence', 'firm'],
    ['d', panels, 'badge', 'badge', 'soft'],
    ['take d', panels, 'subset', 'subset', 'soft'],
    ['d panel', panels, 'subset', 'subset', 'firm'],
    ['yes', ['Budget'], 'bare-position', 'assent', 'firm'],
  ])('%s', (text, list, ...expected) => {
    const { evidence, reading } = understand(text, prepare({ options: optionsOf(...list) }, en))
    expect([reading.kind, evidence, reading.rule, reading.soft ? 'soft' : 'firm']).toEqual(['select', ...expected])
  })
})

describe('where answers in the person’s own words are welcome', () => {
  const list = [...rooms, { label: 'Attic', disabled: true }]

  test.each([
    ['attic', 'unclear Attic'],
    ['!!', 'unclear'],
    ['room', `ambiguous ${rooms.join(' + ')}`],
    ['room in the old annex', 'other'],
    ['maple or cedar with a view', 'ambiguous Maple room + Cedar room'],
    ['none of these', 'reject-list'],
    ['cedarwood', 'other'],
    ['if we take cedar', 'confirm Cedar room'],

    ['cedar flooded again', 'other'],
    ['we are many. how do heat pumps work?', 'other'],
    ['how do heat pumps work?', 'question'],
    ['/new', 'new-topic'],
  ])('%s', (text, expected) => expect(brief(read(text, list, { allowOther: true }))).toBe(expected))

  test('too many picks are no answer of one’s own', () => {
    expect(read('all', rooms, { allowOther: true, multiple: true, max: 2 }).rule).toBe('limits')
  })
})

test.each([
  ['cedar', {}, 'subset'],
  ['1 and 2', { multiple: true }, 'several'],
  ['/new', {}, 'slash-command'],
  ['hmm', {}, 'optional'],
])('among mere suggestions, "%s" is read by its rule', (text, question, rule) => {
  expect(read(text, rooms, { optional: true, ...question }).rule).toBe(rule)
})

describe('an option’s description', () => {
  const list = [
    { label: 'Maple', description: 'Bright, with a piano and a stage. Open every morning.' },
    { label: 'Cedar', description: 'Bright, with a kitchen.' },
    { label: 'Birch' },
  ]

  test.each([
    ['the kitchen', 'confirm Cedar'],
    ['piano recital', 'confirm Maple'],
    ['piano recital tomorrow morning', 'confirm Maple'],
    ['piano recital tickets', 'new-topic'],
    ['bright', 'unclear'],
    ['morning', 'unclear'],
    ['thanks, not the kitchen', 'reject'],
    ['birch lacks a kitchen', 'remark'],
  ])('%s', (text, expected) => expect(brief(read(text, list))).toBe(expected))

  test.each([
    ['kitchen', 'other'],
    ['the kitchen one', 'confirm Cedar'],
    ['piano and stage', 'confirm Maple'],
  ])('with own answers, %s', (text, expected) => expect(brief(read(text, list, { allowOther: true }))).toBe(expected))
})

describe('a reading that picks nothing names its rule', () => {
  test.each([
    ['no', 'bare-no'],
    ['no thanks', 'bare-no'],
    ['not that', 'not-that'],
    ['not the room', 'not-that'],
    ['not maple', 'refused-option'],
    ['not maple, cedar or birch', 'all-refused'],
    ['the other one', 'other-one'],
    ['not that, the other one', 'other-one'],
    ['maybe the other one', 'other-one'],
    ['one or the other', 'not-other'],
    ['not the other one', 'not-other'],
    ['maybe this one, maybe the other', 'not-other'],
    ['ok, which is the other one?', 'question'],
    ['no, which is it?', 'question'],
    ['show more', 'more'],
    ['none of these', 'list-rejection'],
    ['stop', 'stop-word'],
    ['never mind', 'exit'],
    ['hmm', 'hesitation'],
    ['delete maple', 'remark'],
    ['xu', 'noise'],
    ['xua', 'hint'],
    ['xa xu', 'hint'],
    ['bcd fgh', 'noise'],
    ['ab12', 'hint'],
    ['12345678901234567890 parcel arrived broken 12345678901234567890', 'no-overlap'],
    ['12345678901234567890 parcel arrived 12345678901234567890', 'noise'],
  ])('%s', (text, rule) => expect(read(text, rooms).rule).toBe(rule))
})

test('a plain yes takes a plain Yes before one that says more', () =>
  expect(brief(read('sure', ['Yes, and ship', 'Yes', 'No']))).toBe('select Yes'))

import { describe, expect, test } from 'vitest'
import { de } from '../locales/de'
import { en } from '../locales/en'
import { extendLocale } from '../locales/extend'
import { commandOf } from './commands'
import { prepare } from './list/prepare'
import { tokensIn } from './testing/tokens'
import { understand } from './understand'
import { optionsOf, rooms } from './testing/read'

const [maple, cedar, birch] = rooms
const commandIn = (text, locale) => commandOf(tokensIn(text, locale), locale)
const heard = (text, question = {}, list = rooms) =>
  understand(text, prepare({ options: optionsOf(...list), ...question }, en))

describe.each([
  [
    'isClear',
    ['2', 'go with the second', 'go with the cedar room', 'cedar room, and add chairs'],
    ['cedar', 'ceder room', 'cedar room with a projector', 'not the cedar room', 'cedar room or birch room'],
  ],
  ['isExact', ['cedar room', 'the second'], ['cedar', 'second or third']],
  ['isByName', ['cedar', 'cedar room'], ['2', 'hmm']],
  ['corrects', ['no, cedar', 'I meant cedar', 'not that'], ['cedar']],
  ['declines', ['not that', 'keep choosing'], ['not my invoice', 'cedar']],
  ['points', ['not that', 'wrong one'], ['no']],
  [
    'comesBack',
    ['back to the options', 'ok, back to the list'],
    ['back to work', 'the options', 'back to the billing options', 'not back to the list'],
  ],
  ['asks', ['is it free?'], ['cedar. Is it free?', '...']],
  ['isNumber', ['2', '2 please'], ['option 2']],
])('%s', (field, yeses, noes) => {
  test.each(yeses)('holds of "%s"', (text) => expect(heard(text)[field]).toBe(true))
  test.each(noes)('does not hold of "%s"', (text) => expect(heard(text)[field]).toBe(false))
})

test('several whole names are clear, and a sublabel is no name', () => {
  expect(heard('maple room and cedar room', { multiple: true }).isClear).toBe(true)
  expect(heard('quiet', {}, ['Maple | quiet', 'Cedar']).isByName).toBe(false)
  expect(heard('no', {}, ['Yes', 'No']).isByName).toBe(true)
})

describe('what no model may select', () => {
  test.each([
    ['not maple, something bigger', rooms],
    ['is maple free? I need space', rooms],
    ['delete maple', [maple]],
    ['cancel maple', [maple]],
    ['not maple', rooms],
    ['not the expensive one', rooms],
    ['not the expensive one, something bigger', rooms],
    ['maple flooded again', []],
    ['maple', []],
    ['skip my first invoice, something bigger', []],
  ])('%s', (text, ids) => expect(heard(text).heldBackIds).toEqual(ids))

  test('only refusals are refused', () => expect(heard('not maple, birch').refusedIds).toEqual([maple]))
  test('all that it names is named', () => expect(heard('not cedar, birch').named).toEqual([[cedar], [birch]]))
})

describe('what goes on after the first clause', () => {
  test.each([
    ['the big one, show my invoices', 'show my invoices', 'show my invoices'],
    ['the big one, is there parking?', 'is there parking?', 'is there parking?'],
    ['the big one. We are twelve people', 'We are twelve people', undefined],
    ['the big one, we are twelve people', undefined, undefined],
    ['the big one. Thanks', undefined, undefined],
    ['hmm, delete maple', undefined, undefined],
    ['hmm, print my first invoice', 'print my first invoice', 'print my first invoice'],
    ['show my invoices', undefined, undefined],
  ])('%s', (text, further, request) => {
    const understood = heard(text)
    expect([understood.further, understood.request?.text]).toEqual([further, request])
  })
})

describe('ticks', () => {
  test.each([
    ['also cedar', 'adds'],
    ['and cedar', 'adds'],
    ['only cedar', 'replaces'],
    ['cedar', undefined],
    ['...', undefined],
  ])('%s', (text, ticks) =>
    expect(heard(text).ticks).toMatchObject({ adds: ticks === 'adds', replaces: ticks === 'replaces' }),
  )

  test.each([
    ['those two', { count: 2 }],
    ['those', { count: undefined }],
    ['not those', undefined],
    ['those, not that', undefined],
    ['those chairs', undefined],
    ['those two and birch', undefined],
    ['all of those', undefined],
  ])('"%s" points at %j', (text, expected) => expect(heard(text).ticks.pointedAt).toEqual(expected))
})

describe('where a model may know better', () => {
  test.each([
    ['not maple', false],
    ['not maple, it smells', true],
    ['none of these', false],
    ['none of these, a sunny garden', false],
    ['none of these, a sunny walled garden', true],
    ['cancel the transfer', false],
    ['cancel the bank transfer', true],
    ['never mind, print the bank transfer', false],
    ['show my invoices', false],
    ['how do heat pumps work?', false],
    ['by the way lunch arrived', false],
    ['can you order lunch?', true],
    ['we are many. how do heat pumps work?', true],
    ['order lunch', true],
    ['my laptop keeps freezing', true],
    ['preferences', true],
    ['maple flooded again', true],
    ['maple or cedar', false],
    ['room', true],
  ])('%s: %s', (text, isOpen) => expect(!!heard(text).finding.isOpen).toBe(isOpen))
})

describe('agreeing', () => {
  const agreement = (text) => heard(text, { text: 'Which room should I hold?' }).agrees

  test.each([
    'hmm, yes',
    'great pick',
    'great job',
    'proceed',
    'use that',
    'that one',
    'hold it',
    'select please',
    "let's go",
    'yes I think',
    'sorry, yes',
    'yes you genius',
    'yes, cedar',
  ])('"%s" agrees, and asks for no more', (text) => expect(agreement(text)).toEqual({}))

  test.each([
    ['yes, and add chairs', 'add chairs'],
    ['yes add chairs', 'yes add chairs'],
    ['yes email Ann', 'yes email Ann'],
    ['yes show invoices', 'yes show invoices'],
    ['perfect, is there parking?', 'is there parking?'],
    ['hmm, yes, add chairs', 'add chairs'],
    ['yes, cedar with a projector', 'cedar with a projector'],
  ])('"%s" also asks for "%s"', (text, rest) => expect(agreement(text)).toEqual({ rest }))

  test.each(
    Object.entries({
      objects: [
        'yes, no',
        'yes but',
        'yes, never',
        'ok, the other',
        'yes, later',
        'ok, stop',
        'ok, never mind',
        'ok, others',
        'yes without',
      ],
      wavers: ['ok, wait', 'maybe fine', 'yes, actually lunch', 'yes I think lunch', "yes, I don't know"],
      asks: ['is it fine', 'is that ok', 'are you sure', 'yes?', 'how good'],
      'uses the word otherwise': [
        'correct my address',
        'proceed to checkout',
        'good night',
        'great big dog',
        'pick good seats',
        'good email',
        'open',
        'that',
        'I go',
      ],
      'has moved on': ['ok, show my invoices', 'the printer broke, yes'],
    }).flatMap(([why, texts]) => texts.map((text) => [text, why])),
  )('"%s" %s', (text) => expect(agreement(text)).toBeUndefined())
})

describe('commands', () => {
  test.each([
    ['next page', 'nextPage'],
    ['the next page please', 'nextPage'],
    ['go back', 'goBack'],
    ['show all', 'showAll'],
    ['submit', 'submit'],
    ['next page of my book', undefined],
    ['that next page', undefined],
    ['please', undefined],
    ['', undefined],
  ])('%s', (text, command) => expect(commandIn(text, en)).toBe(command))

  test('each locale has its own, and may have none', () => {
    expect(commandIn('next page', de)).toBeUndefined()
    expect(commandIn('submit', { ...en, words: { ...en.words, submit: undefined } })).toBeUndefined()
    expect(commandIn('ship', extendLocale(en, { words: { submit: ['ship'] } }))).toBe('submit')
  })
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { en } from '../locales/en'
import { fold } from './text/fold'
import { interpret } from './interpret'
import { brief } from './testing/read'

const seeded = { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) }
const check = (...args) => fc.assert(fc.property(...args), seeded)

const names = [
  'Maple',
  'Cedar',
  'Café',
  'Straße',
  'Ann’s',
  'notes',
  'C++',
  '水',
  '設定',
  '◆',
  '7:30pm',
  '$12',
  'D',
  '2',
  'March',
]
const localeWords = Object.values(en.words)
  .flatMap((list) => list.split(/[,|]/))
  .filter(Boolean)
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string())
const phraseOf = (word, maxLength) => fc.array(word, { minLength: 1, maxLength }).map((words) => words.join(' '))
const phrase = phraseOf(
  fc.oneof(fc.constantFrom(...names), fc.constantFrom(...localeWords), fc.constantFrom(',', '.', '?')),
  4,
)
const text = fc.oneof(anyText, phrase)
const listOf = (label) =>
  fc
    .array(
      fc.record({
        label: label.filter((it) => it.trim()),
        sublabel: fc.option(label, { nil: undefined }),
        disabled: fc.boolean(),
      }),
      { minLength: 1, maxLength: 5 },
    )
    .map((options) => options.map((option, index) => ({ ...option, id: `${index}` })))
const enabled = (options) => options.map((option) => ({ ...option, disabled: false }))

test('nothing throws, and only a shown, enabled option is selected', () =>
  check(listOf(text), text, fc.nat(), fc.boolean(), (options, words, index, multiple) => {
    for (const reply of [words, `${words} ${options[index % options.length].label}`]) {
      const { kind, optionId, optionIds } = interpret(reply, { options, multiple })
      const chosen = kind.startsWith('select') || kind === 'confirm' ? (optionIds ?? [optionId]) : []
      expect(chosen.filter((id) => options[id]?.disabled !== false)).toEqual([])
    }
  }))

test('a unique exact label selects itself', () =>
  check(listOf(text).map(enabled), (options) => {
    const plain = (label) => fold(label).replace(/\s/g, '')
    const [{ label }, ...others] = options
    fc.pre(others.every((other) => plain(other.label) !== plain(label)))
    expect(brief(interpret(label, { options }))).toBe('select 0')
  }))

test('case, spacing, curly quotes and Unicode form change nothing', () =>
  check(listOf(phrase), text, (options, reply) => {
    const variants = [
      reply.toUpperCase(),
      ` ${reply.replaceAll(' ', '  ')} `,
      reply.replaceAll("'", '’'),
      reply.normalize('NFD'),
      reply.normalize('NFKC'),
    ]
    const expected = brief(interpret(reply, { options }))
    expect(variants.map((variant) => brief(interpret(variant, { options })))).toEqual(variants.map(() => expected))
  }))

const nameList = fc
  .uniqueArray(phraseOf(fc.constantFrom('Maple', 'Cedar', 'Café', 'notes', 'report', 'C++', '水'), 3), {
    minLength: 2,
    maxLength: 5,
  })
  .map((labels) => labels.map((label) => ({ id: label, label })))

test('reordering the options changes no pick by name', () =>
  check(
    nameList,
    fc.constantFrom('%', 'the % one', "let's go with %", '% please', '%x'),
    fc.nat(),
    (options, frame, index) => {
      const reply = frame.replace(
        '%',
        options[index % options.length].label
          .split(' ')
          .slice(index % 2)
          .join(' '),
      )
      const [forwards, backwards] = [options, options.toReversed()].map((it) => interpret(reply, { options: it }))
      expect([backwards.kind, backwards.optionId]).toEqual([forwards.kind, forwards.optionId])
    },
  ))

test('negating a pick never selects it', () => {
  const frames = [
    'not %',
    "don't use %",
    'I do not want %',
    'anything but %',
    'never %',
    '% is wrong',
    'without %',
    'no %',
    'NOT % please',
  ]
  check(
    listOf(phraseOf(fc.oneof(fc.constantFrom(...names), fc.constantFrom(...localeWords)), 3)).map(enabled),
    fc.constantFrom(...frames),
    (options, frame) => {
      // "no the first one" is a pick that has lost its comma.
      for (const pick of frame === 'no %' ? [options[0].label] : [options[0].label, 'the first one']) {
        const reply = frame.replace('%', () => pick)
        // A label that holds a refusal itself is being quoted, not refused.
        fc.pre(!options.some(({ label }) => /\b(no|nope|nah|not|\w+nt|never|without|anything|but|wrong)\b/.test(label)))
        // So is "no I meant", where that is the label.
        fc.pre(frame !== 'no %' || !localeWords.some((word) => word.includes(' ') && pick.startsWith(word)))
        expect(brief(interpret(reply, { options })), reply).not.toBe('select 0')
      }
    },
  )
})

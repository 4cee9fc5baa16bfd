import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { de } from '../locales/de'
import { en } from '../locales/en'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { interpret } from './interpret'

/** In each template, % stands for a label, and # for a number. */
const languages = [
  {
    locale: en,
    texts: [undefined, 'Which one do you mean?', 'I found # matches. Which one?', 'Here are the top #.'],
    requests: [undefined, 'a table for # people', 'find the first # of them'],
    courtesy: ['%', '% please', '%, thanks', 'ok, %'],
    positions: ['option #', 'number #'],
    ordinals: ['the first one', 'the second one', 'the third one'],
    and: ' and ',
    nonPicks: ['not %', "don't use %", 'anything but %', 'what is %?', 'is % any good?', 'who uses %'],
    acts: ['Which one should I delete?', 'Who should I pay?'],
    whether: ['Delete the draft?', ['Delete', 'Keep'], ['yes', 'delete it', 'yes please delete it', 'go with 1']],
    rests: ['invite the others', 'it is closer to the station', 'what is the address?', 'tell Ann until I say so'],
  },
  {
    locale: es,
    texts: [undefined, '¿Cuál quieres?', 'Encontré # resultados. ¿Cuál?'],
    requests: [undefined, 'una mesa para # personas'],
    courtesy: ['%', '% por favor', '%, gracias'],
    positions: ['opción #', 'número #'],
    ordinals: ['el primero', 'el segundo', 'el tercero'],
    and: ' y ',
    nonPicks: ['% no', 'no quiero %', 'cualquiera menos %', '¿qué es %?', '¿cuánto cuesta %?'],
    acts: ['¿Cuál quieres eliminar?'],
    whether: ['¿Elimino el borrador?', ['Eliminar', 'Conservar'], ['sí', 'elimínalo', 'sí por favor']],
    rests: ['porque está más cerca', 'avisa a los demás'],
  },
  {
    locale: de,
    texts: [undefined, 'Welches meinst du?', 'Ich habe # Treffer gefunden. Welchen?'],
    requests: [undefined, 'ein Tisch für # Personen'],
    courtesy: ['%', '% bitte', '%, danke'],
    positions: ['Option #', 'Nummer #'],
    ordinals: ['das erste', 'das zweite', 'das dritte'],
    and: ' und ',
    nonPicks: ['nicht %', '% will ich nicht', 'alles außer %', 'was ist %?', 'wie teuer ist %?'],
    acts: ['Welches soll ich löschen?'],
    whether: ['Soll ich den Entwurf löschen?', ['Löschen', 'Behalten'], ['ja', 'lösch ihn', 'ja bitte löschen']],
    rests: ['weil es näher ist', 'sag den anderen Bescheid'],
  },
  {
    locale: ja,
    texts: [undefined, 'どれですか？', '#件見つかりました。どれにしますか？'],
    requests: [undefined, '#人で予約したい'],
    courtesy: ['%', '%でお願いします', '%で'],
    positions: ['#番', '#番目'],
    ordinals: ['一つ目', '二つ目', '三つ目'],
    and: 'と',
    nonPicks: ['%じゃない', '%以外', '%はいらない', '%は何ですか？', '%はいくらですか'],
    acts: ['どれを削除しますか？'],
    whether: ['下書きを削除しますか？', ['削除', '保持'], ['はい', '削除して', 'はい 削除してください']],
    rests: ['近いので', 'みんなに連絡して'],
  },
]

const from = (items) => fc.constantFrom(...items)
const digits = (length) => fc.integer({ min: 10 ** (length - 1), max: 10 ** length - 1 })
const word = from(['cedar', 'maple', 'birch', 'acme', 'orbit', 'lumen', 'nova', 'quartz'])
const title = word.map((text) => text[0].toUpperCase() + text.slice(1))
const shaped = (shape, ...parts) => fc.tuple(...parts).map((values) => shape(...values))

const kindsOfLabel = [
  shaped((a, b) => `${a} ${b}`, title, from(['Corp', 'GmbH', 'Lopez', 'Park'])),
  shaped((number) => `INV-${number}`, digits(4)),
  shaped((a, b, c) => `(${a}) ${b}-${c}`, from([415, 212]), from([555, 556]), digits(4)),
  shaped((a, b, c) => `v${a}.${b}.${c}`, digits(1), digits(2), digits(1)),
  shaped((a, b) => `src/${a}/${b}.ts`, word, word),
  shaped((a, b) => `${a}.${b}@example.com`, word, word),
]
const labels = fc.oneof(...kindsOfLabel.map((label) => fc.uniqueArray(label, { minLength: 3, maxLength: 6 })))
const unknownWord = from(['blorp', 'zxqv', 'frobnik', '🦒', 'wuggle'])

const check = (...args) => fc.assert(fc.property(...args), { seed: 20_270_102, numRuns: 150 })
const fill = (template, value) => template?.replace(/[%#]/, () => value)
const optionsOf = (list) => list.map((label, index) => ({ id: String(index), label }))

describe.each(languages)('in $locale.code', (language) => {
  const { locale } = language
  const numbered = (templates) => shaped(fill, from(templates), fc.integer({ min: 1, max: 4 }))
  const questions = (texts = numbered(language.texts)) =>
    fc.record({ options: labels.map(optionsOf), text: texts, request: numbered(language.requests) })
  const anyQuestion = fc.oneof(questions(), questions(from(language.acts)))
  const place = fc.integer({ min: 0, max: 2 })
  const read = (text, question) => interpret(text, question, { locale })

  test('a label picks it, with or without courtesy', () =>
    check(anyQuestion, place, from(language.courtesy), (question, at, template) => {
      const reply = fill(template, question.options[at].label)
      expect(read(reply, question), reply).toMatchObject({ kind: 'select', optionId: String(at) })
    }))

  test('each plain form of its position picks it', () =>
    check(anyQuestion, place, (question, at) => {
      for (const reply of [language.ordinals[at], ...language.positions.map((it) => fill(it, at + 1))])
        expect(read(reply, question), reply).toMatchObject({ kind: 'select', optionId: String(at) })
    }))

  test('labels or positions joined by "and" pick exactly those', () =>
    check(anyQuestion, fc.shuffledSubarray([0, 1, 2], { minLength: 2 }), (question, places) => {
      const optionIds = [...places].sort().map(String)
      for (const nameOf of [(at) => question.options[at].label, (at) => language.ordinals[at], (at) => at + 1]) {
        const reply = places.map(nameOf).join(language.and)
        expect(read(reply, { ...question, multiple: true }), reply).toMatchObject({ kind: 'select-many', optionIds })
      }
    }))

  test('a refusal or a question about a label never picks it', () =>
    check(anyQuestion, place, from(language.nonPicks), (question, at, template) => {
      const reply = fill(template, question.options[at].label)
      expect(read(reply, question), reply).not.toMatchObject({ kind: 'select', optionId: String(at) })
    }))

  const withWordAt = (reply, extra, at) => {
    const words = reply.split(' ')
    words.splice(at % (words.length + 1), 0, extra)
    return words.join(' ')
  }

  test('a thing to act on is never selected with an unknown word added', () =>
    check(
      questions(from(language.acts)),
      place,
      from(language.courtesy),
      unknownWord,
      fc.nat(),
      (question, at, template, extra, where) => {
        const reply = withWordAt(fill(template, question.options[at].label), extra, where)
        expect(read(reply, question).kind, reply).not.toBe('select')
        expect(read(reply, { ...question, multiple: true }).kind, reply).not.toBe('select-many')
      },
    ))

  test('nor is a yes', () => {
    const [text, list, yeses] = language.whether
    const question = { text, options: optionsOf(list) }
    check(from(yeses), unknownWord, fc.nat(), (yes, extra, where) => {
      expect(read(yes, question), yes).toMatchObject({ kind: 'select', optionId: '0' })
      const reply = withWordAt(yes, extra, where)
      expect(read(reply, question), reply).not.toMatchObject({ kind: 'select', optionId: '0' })
    })
  })

  test('the rest is whole clauses of the reply, as typed', () => {
    const clauses = fc.array(from(language.rests), { minLength: 1, maxLength: 3 })
    check(anyQuestion, place, clauses, fc.nat(), from([', ', '. ']), (question, at, others, where, pause) => {
      const parts = [...others]
      parts.splice(where % (parts.length + 1), 0, question.options[at].label)
      const reply = parts.join(pause)
      const { rest } = read(reply, question)
      const stretches = parts.flatMap((_, start) => parts.map((_, end) => parts.slice(start, end + 1).join(pause)))
      if (rest) expect(stretches, reply).toContain(rest.replace(/\.$/, ''))
    })
  })
})

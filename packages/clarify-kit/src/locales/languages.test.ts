import { describe, expect, test } from 'vitest'
import { chatShowing } from '../session/testing/chat'
import { de } from './de'
import { en } from './en'
import { es } from './es'
import { ja } from './ja'

const languages = [
  {
    locale: es,
    list: ['Informe anual', 'Plan de viaje', 'Facturas'],
    replies: {
      'select Plan de viaje': [
        'la segunda',
        'el 2º',
        'no, el segundo',
        'el de viaje, por favor',
        'el primero no, el segundo',
        'el penúltimo',
      ],
      'reject Plan de viaje': ['el segundo no', 'no quiero el plan de viaje', 'cualquiera menos el segundo'],
      'ambiguous Informe anual + Plan de viaje': ['del primero al segundo'],
      hesitate: ['no sé', 'un segundo', 'mmm'],
      reject: ['no', 'ese no'],
      'reject-list': ['ninguna', '¿hay otras opciones?'],
      'confirm-exit': ['cancelar'],
      exit: ['olvídalo'],
      answer: ['¿cuántas opciones hay?', '¿está facturas en la lista?', '¿cuál era la primera opción?'],
      remark: ['borra el segundo'],
      'new-topic': ['¿qué tiempo hace en Lima?'],
    },
    several: 'el primero y el tercero',
    yes: 'sí, claro',
  },
  {
    locale: de,
    list: ['Jahresbericht', 'Reiseplan', 'Rechnungen'],
    replies: {
      'select Reiseplan': [
        'den zweiten',
        'die 2.',
        'nein, der zweite',
        'den Reiseplan bitte',
        'wenn möglich den zweiten',
        'nicht der erste, sondern der zweite',
      ],
      'reject Reiseplan': ['die zweite nicht', 'ich möchte den Reiseplan nicht', 'egal, außer Reiseplan'],
      'confirm Reiseplan': ['wenn ich den zweiten nehme'],
      'ambiguous Reiseplan + Rechnungen': ['2 bis 3'],
      hesitate: ['keine Ahnung', 'ähm', 'ich weiß nicht'],
      reject: ['nein', 'das nicht'],
      'reject-list': ['keine davon', 'weder noch'],
      'confirm-exit': ['abbrechen'],
      exit: ['vergiss es'],
      answer: ['wie viele Optionen gibt es?', 'ist Rechnungen in der Liste?', 'was war die erste Option?'],
      remark: ['den zweiten löschen'],
      'new-topic': ['wie wird das Wetter in Bonn?'],
    },
    several: 'der erste und der dritte',
    yes: 'ja genau',
  },
  {
    locale: ja,
    list: ['年次報告', '旅行プラン', '請求書'],
    replies: {
      'select 旅行プラン': [
        '2番目',
        '二つ目でお願いします',
        'いいえ、２番目です',
        '旅行プランにします',
        '請求書じゃなくて旅行プラン',
        '下から2番目',
      ],
      'reject 旅行プラン': ['2番目じゃない', '旅行プランは使わない', '旅行プラン以外'],
      hesitate: ['えーと', 'わからない', 'ちょっと待って'],
      reject: ['いいえ', 'それじゃない'],
      'reject-list': ['どれでもない', '他にありますか'],
      'confirm-exit': ['キャンセル'],
      exit: ['もういい'],
      answer: ['選択肢はいくつありますか', '請求書はリストにありますか', '選択肢は何でしたっけ'],
      remark: ['2番目を削除して'],
      'new-topic': ['明日の天気を教えて'],
    },
    several: '1番目と3番目',
    yes: 'はい、そうです',
  },
]

describe.each(languages)('$locale.code', ({ locale, list, replies, several, yes }) => {
  const cases = Object.entries(replies).flatMap(([expected, texts]) => texts.map((text) => [text, expected]))
  test.each(cases)('%s', (text, expected) => chatShowing(list, { locale }).types(text, expected))

  test('several at once', () =>
    chatShowing(list, { locale }, { multiple: true }).types(several, `select-many ${list[0]} + ${list[2]}`))

  test('refusing one of two and agreeing picks the other, in its own words', async () => {
    const chat = chatShowing(list.slice(0, 2), { locale })
    const message = locale.prompts.didYouMean.replace('{label}', list[0])
    await chat.types(replies[`reject ${list[1]}`][0], `confirm ${list[0]}`, { message })
    await chat.types(yes, `select ${list[0]}`)
  })

  test('each string has the placeholders of the English one', () => {
    const placeholders = ({ prompts }) =>
      Object.fromEntries(Object.entries(prompts).map(([name, text]) => [name, text.match(/{\w+}/g)?.sort()]))
    expect(placeholders(locale)).toEqual(placeholders(en))
  })
})

describe.each([{ locale: en }, ...languages])('what $locale.code tells people to say, it understands', ({ locale }) => {
  const quotedIn = (name) => [...locale.prompts[name].matchAll(/["«„「]([^"»“」]+)["»“」]/g)].map(([, text]) => text)
  const sayings = [
    ...['firstTail', 'firstTailOfTwo', 'notThatTail'].flatMap(quotedIn).map((text) => [text, 'reject-list']),
    ...['positionsOfTwo', 'positions'].flatMap((name) =>
      quotedIn(name).map((text, index) => [text, `select ${index ? 'Zed' : 'Ash'}`]),
    ),
    [locale.prompts.nonePill, 'reject-list'],
    [locale.prompts.startOverPill, 'exit'],
    [locale.prompts.morePill, 'more'],
  ]
  test.each(sayings)('%s', (text, expected) =>
    chatShowing(['Ash', 'Zed'], { locale, onMore() {} }).types(text, expected),
  )
})

import { describe, expect, test, vi } from 'vitest'
import { createClarificationStore, reflect } from '../../core'
import { de } from '../../locales/de'
import { ja } from '../../locales/ja'
import { createSimilarityResolver } from '.'
import { options, PARAPHRASE, vectorOf } from './testing/topics'

const embed = async (texts) => texts.map(vectorOf)
const listOf = (...labels) => labels.map((label) => ({ id: label, label }))

async function suggestion(input, fields = {}, settings = {}) {
  const resolver = createSimilarityResolver({ embed, ...settings })
  const answer = await resolver({ task: 'choose', input, options, ...fields }, new AbortController())
  return answer.choiceId
}

/** Whether the reply got as far as the model. */
async function isCompared(input, labels, locale) {
  const spy = vi.fn(embed)
  await suggestion(input, labels && { options: listOf(...labels) }, { embed: spy, locale })
  return spy.mock.calls.length > 0
}

function sessionWith(config = {}, question = {}) {
  const onSelect = vi.fn()
  const { getState } = createClarificationStore({ resolver: createSimilarityResolver({ embed }), onSelect, ...config })
  getState().ask({ options, ...question })
  return { reply: getState().reply, onSelect }
}

describe('in a session', () => {
  test('the very first paraphrase gets "Did you mean…?", and a yes picks', async () => {
    const { reply, onSelect } = sessionWith()
    expect(await reply(PARAPHRASE)).toMatchObject({ kind: 'confirm', optionId: 'spend', provenance: 'llm_influenced' })
    expect(onSelect).not.toHaveBeenCalled()
    expect(await reply('yes')).toMatchObject({ kind: 'select', optionId: 'spend' })
  })

  test('it selects under no threshold', async () => {
    const { reply } = sessionWith({ selectThreshold: 0, confirmThreshold: 0 })
    expect(await reply(PARAPHRASE)).toMatchObject({ kind: 'confirm' })
  })

  test('a no to a wrong suggestion hands the host the whole text', async () => {
    const { reply } = sessionWith()
    const text = 'forward the AWS bill to Dana before lunch'
    expect(await reply(text)).toMatchObject({ kind: 'confirm', forward: null })
    expect(await reply('no')).toMatchObject({ forward: text })
  })

  test('a new topic goes to the host', async () => {
    const text = 'check the weather in Lisbon'
    expect(await sessionWith().reply(text)).toMatchObject({ kind: 'new-topic', forward: text })
  })

  test('where own answers are taken, a reply is one, and is not compared', async () => {
    const { reply } = sessionWith({}, { allowOther: true })
    expect(await reply('a summary of our AWS bill')).toMatchObject({ kind: 'other', provenance: 'deterministic' })
  })

  test('when embed fails, the rules answer and the host hears of it', async () => {
    const error = new Error('out of memory')
    const onError = vi.fn()
    const resolver = createSimilarityResolver({ embed: () => Promise.reject(error), onError })
    const byRules = await sessionWith({ resolver: undefined }).reply(PARAPHRASE)
    expect(await sessionWith({ resolver }).reply(PARAPHRASE)).toMatchObject({ kind: byRules.kind, rule: byRules.rule })
    expect(onError.mock.calls).toEqual([[error]])
  })
})

test('it answers no question, and leaves the gate to its rules', async () => {
  const spy = vi.fn(embed)
  const resolver = createSimilarityResolver({ embed: spy })
  const request = { task: 'answer', input: 'what failed?', context: {} }
  expect(await resolver(request, new AbortController())).toEqual({ action: 'none' })
  expect(await reflect('open it', {}, { resolver })).toEqual(await reflect('open it', {}))
  expect(spy).not.toHaveBeenCalled()
})

describe('what it compares', () => {
  test.each(['sublabel', 'description'])('an option’s %s', async (field) => {
    const described = [...listOf('North'), { id: 'South', label: 'South', [field]: 'cloud costs' }]
    expect(await suggestion(PARAPHRASE, { options: described })).toBe('South')
  })

  test('each option alone and after the end of the question, both cut between characters', async () => {
    const spy = vi.fn(embed)
    const long = '😀'.repeat(600)
    await suggestion(PARAPHRASE, { question: `${long}?`, options: listOf('North', long) }, { embed: spy })
    const [asked, cut] = [`${'😀'.repeat(199)}?`, '😀'.repeat(500)]
    expect(spy.mock.calls[0][0]).toEqual(['North', `${asked} North`, cut, `${asked} ${cut}`])
  })

  test('the direction of a vector, and not its length or type', async () => {
    const scaled = async (texts) =>
      texts.map((text) => Float64Array.from(vectorOf(text), (value) => value * (/Hiring/.test(text) ? 1e6 : 1)))
    expect(await suggestion(PARAPHRASE, {}, { embed: scaled })).toBe('spend')
  })
})

describe('it abstains', () => {
  test('below the floor', async () => {
    const input = `the bill ${'weather '.repeat(8)}`
    expect(await suggestion(input)).toBeNull()
    expect(await suggestion(input, {}, { minSimilarity: 0.1 })).toBe('spend')
  })

  test('without a lead', async () => {
    const input = 'the AWS bill from the recruiter'
    expect(await suggestion(input)).toBe('spend')
    expect(await suggestion(input, {}, { minLead: 0.6 })).toBeNull()
    expect(await suggestion('the bill from the recruiter', {}, { minLead: 0 })).toBeNull()
  })

  test('on a list of one', async () => expect(await isCompared(PARAPHRASE, ['Cloud Spend'])).toBe(false))

  test.each([
    ['CLOUD costs doubled', undefined],
    ['the roadmaps slipped', undefined],
    ['the second had our AWS bill', undefined],
    ['option 2 had our AWS bill', undefined],
    ['rebasing scares me', ['Rebase', 'Merge']],
    ['the cafe closed', ['Café', 'Bakery']],
    ['all servers crashed', ['All', 'Mine']],
    ['я люблю Москву', ['Москва', 'Казань']],
    ['القاهرة مزدحمة', ['القاهرة', 'دبي']],
    ['서울은 너무 멀어요', ['서울', '부산']],
    ['北京太远了', ['北京', '上海']],
    ['東京都庁は遠い', ['東京', '大阪']],
    ['เชียงใหม่ไกลมาก', ['เชียงใหม่', 'ภูเก็ต']],
  ])('when "%s" names an option', async (input, labels) => expect(await isCompared(input, labels)).toBe(false))

  test.each([
    'not the one with our AWS bill',
    'I really don’t want the one with our AWS bill',
    'anything but the AWS bill',
    'anything except the AWS bill',
    'the one with our AWS bill is wrong',
    'why did the AWS bill double',
    'did anyone pay the AWS bill?',
    'never mind the AWS bill',
    'hold on, fetching the AWS bill',
    'cancel, Dana has the AWS bill',
    'by the way, Dana paid the AWS bill',
    'ok then',
    '',
  ])('when "%s" is no choice', async (input) => expect(await isCompared(input)).toBe(false))

  test('at a refusal in the locale that it is given', async () => {
    expect(await isCompared('nicht die Rechnung', undefined, de)).toBe(false)
    expect(await isCompared('die Rechnung', undefined, de)).toBe(true)
  })
})

test.each([
  ['the report with our AWS bill', undefined],
  ['the one with our AWS bill?', undefined],
  ['can I have the one with our AWS bill?', undefined],
  ['the one with no gaps', undefined],
  ['try a few users first', undefined],
  ['the busy one', ['web-1', 'web-2']],
  ['send it to the printer', ['Go to the office', 'Stay home']],
  ['отчёт со счётом', ['Отчёт: найм', 'Отчёт: расходы']],
  ['有账单的报告', ['招聘报告', '费用报告']],
  ['請求書のほう', ['採用の報告', '費用一覧'], ja],
])('"%s" names no option, and may choose', async (input, labels, locale) => {
  expect(await isCompared(input, labels, locale)).toBe(true)
})

describe('bad input', () => {
  test.each([
    [{ embed: undefined }, 'needs an `embed` function'],
    [{ minSimilarity: 20 }, '`minSimilarity` must be a number from -1 to 1, not 20'],
    [{ minLead: NaN }, '`minLead`'],
    [{ firstWaitMs: -1 }, '`firstWaitMs`'],
  ])('%o', (settings, message) => expect(() => createSimilarityResolver({ embed, ...settings })).toThrow(message))

  test.each([
    [() => ({ embeddings: [] }), 'must resolve to an array'],
    [(texts) => texts.slice(0, 1).map(vectorOf), 'gave 1 for 3'],
    [(texts) => texts.map(() => 0.5), 'Vector 0 from `embed` is empty, or is not an array of numbers'],
    [(texts) => texts.map(() => []), 'is empty'],
    [(texts) => new Array(texts.length), 'is empty'],
    [(texts) => texts.map(() => [1, NaN]), 'other than a finite number'],
    [(texts) => texts.map(() => [[1], [2]]), 'other than a finite number'],
    [(texts) => texts.map(() => [0, 0]), 'all zeros'],
    [(texts) => texts.map(() => (texts.length > 1 ? [1, 2] : [1, 2, 3])), 'vectors of 2 and of 3 numbers'],
  ])('bad vectors are named, and not kept: %s', async (broken, message) => {
    const spy = vi.fn(embed).mockImplementationOnce(broken).mockImplementationOnce(broken)
    const onError = vi.fn()
    const resolver = createSimilarityResolver({ embed: spy, onError })
    const choose = () => resolver({ task: 'choose', input: PARAPHRASE, options }, new AbortController())
    await expect(choose()).rejects.toThrow(message)
    expect(onError).toHaveBeenCalledOnce()
    expect(await choose()).toMatchObject({ choiceId: 'spend' })
  })
})

test('a session’s cues are compared too', async () => {
  const rooms = [
    { id: 'east', label: 'East wing' },
    { id: 'west', label: 'West wing', cues: ['recruiters'] },
  ]
  const { reply } = sessionWith({}, { options: rooms })
  expect(await reply('the one for hiring')).toMatchObject({ kind: 'confirm', optionId: 'west', rule: 'model-choice' })
})

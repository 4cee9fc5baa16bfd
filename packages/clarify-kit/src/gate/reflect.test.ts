import { afterEach, describe, expect, test, vi } from 'vitest'
import { reflect } from './reflect'

const withAnswer = (answer, options) => reflect('open it', {}, { resolver: async () => answer, ...options })
const local = await reflect('open it')

afterEach(() => vi.useRealTimers())

test.each(['', ' \n', null, undefined])('%j gets a question, and no model call', async (query) => {
  const resolver = vi.fn()
  expect(await reflect(query, {}, { resolver })).toMatchObject({ decision: 'CLARIFY', confidence: 0 })
  expect(resolver).not.toHaveBeenCalled()
})

test('names a bad query or threshold', async () => {
  await expect(reflect({ text: 'open it' })).rejects.toThrow('must be a string')
  await expect(reflect('open it', {}, { threshold: 40 })).rejects.toThrow('threshold')
})

test('the threshold moves the line, and the wording can be replaced', async () => {
  expect(await reflect('open it', {}, { threshold: 0.1 })).toMatchObject({ decision: 'PROCEED' })
  const prompts = { general: () => 'Meaning what?' }
  expect(await reflect('mercury', {}, { threshold: 0.7, prompts })).toMatchObject({
    decision: 'CLARIFY',
    clarificationQuestion: 'Meaning what?',
  })
})

describe('the model is asked', () => {
  test.each([
    ['open it', {}, 1],
    ['transfer the money', {}, 1],
    ['archive or restore the draft', {}, 1],
    ['mercury', {}, 1],
    ['find a lamp', { referenceResolution: { status: 'failed' } }, 1],
    ['find me a laptop', {}, 0],
    ['is it raining', {}, 0],
    ['open it', { previousTurn: 'Found the budget.' }, 0],
    ['open it', { referenceResolution: { status: 'resolved' } }, 0],
    ['fix it '.repeat(300), {}, 0],
  ])('case %#', async (query, context, calls) => {
    const resolver = vi.fn()
    await reflect(query, context, { resolver })
    expect(resolver).toHaveBeenCalledTimes(calls)
  })

  test('not while the resolver is off or resting', async () => {
    const resolver = Object.assign(vi.fn(), { available: () => false })
    expect(await reflect('open it', {}, { resolver })).toEqual(local)
    expect(resolver).not.toHaveBeenCalled()
  })

  test('with the query and the known context alone', async () => {
    const resolver = vi.fn()
    await reflect('pay the bill', { previousTurn: 'Two are due.', history: ['private'] }, { resolver })
    const context = { previousTurn: 'Two are due.' }
    expect(resolver.mock.lastCall[0]).toEqual({ task: 'reflect', input: 'pay the bill', context })
  })
})

describe('the unified format', () => {
  const _type = 'REFLECTION_UNIFIED'

  test('is read in full', async () => {
    const answer = { _type, confidence: 0.3, reasoning: 'No file.', query_type: 'RETRY', is_followup: false }
    expect(await withAnswer({ ...answer, clarification_question: 'Which file?', strategy_hint: 'Wait.' })).toEqual({
      decision: 'CLARIFY',
      confidence: 0.3,
      reasoning: 'No file.',
      queryType: 'RETRY',
      isFollowup: false,
      clarificationQuestion: 'Which file?',
      strategyHint: 'Wait.',
      source: 'model',
    })
  })

  test.each([
    ['PROCEED', 0.39, 'CLARIFY', local.clarificationQuestion],
    ['CLARIFY', 0.4, 'PROCEED', null],
  ])('%s at %d is %s, with its gaps filled by the rules', async (said, confidence, decision, clarificationQuestion) => {
    const reflection = await withAnswer({ _type, decision: said, confidence, query_type: 'OTHER' })
    expect(reflection).toMatchObject({ decision, confidence, clarificationQuestion, queryType: 'ACTION' })
  })
})

test.each([
  ['CLARIFY', 0.9, 0.4, 0.1],
  ['CLARIFY', 0.3, 0.4, 0.39],
  ['CLARIFY', 0.3, 0.6, 0.59],
  ['CLARIFY', 0.9, 0, 0],
  ['PROCEED', 0.9, 0.4, 0.9],
  ['PROCEED', 0.2, 0.4, 0.4],
])(
  'in the other format %s at %d stands, and with threshold %d is %d',
  async (decision, said, threshold, confidence) => {
    const reflection = await withAnswer({ interaction_type: 'RECALL', decision, confidence: said }, { threshold })
    expect(reflection).toMatchObject({ decision, confidence, queryType: 'RECALL', source: 'model' })
    expect(reflection.clarificationQuestion).toBe(decision === 'CLARIFY' ? local.clarificationQuestion : null)
  },
)

describe('the rules decide after', () => {
  test.each([
    { _type: 'INVALID', reason: 'Garbled.' },
    { _type: 'OTHER', interaction_type: 'ACTION', decision: 'PROCEED', confidence: 0.9 },
    { _type: 'REFLECTION_UNIFIED', confidence: 90 },
    { _type: 'REFLECTION_UNIFIED', decision: 'PROCEED' },
    { interaction_type: 'ACTION', decision: 'MAYBE', confidence: 0.9 },
    { decision: 'PROCEED', confidence: 0.9 },
    'PROCEED',
    null,
  ])('%j', async (answer) => {
    expect(await withAnswer(answer)).toEqual(local)
  })

  test('an error, thrown at once', async () => {
    const resolver = () => {
      throw new Error('Down')
    }
    expect(await reflect('open it', {}, { resolver })).toEqual(local)
  })

  test.each([
    ['3 s of silence', () => vi.advanceTimersByTime(3000)],
    ['an abort', (controller) => controller.abort()],
  ])('%s', async (_, interrupt) => {
    vi.useFakeTimers()
    const [controller, resolver] = [new AbortController(), vi.fn(() => new Promise(() => {}))]
    const reflection = reflect('open it', {}, { resolver, signal: controller.signal })
    interrupt(controller)
    expect(await reflection).toEqual(local)
    expect(resolver.mock.lastCall[1].signal.aborted).toBe(true)
  })
})

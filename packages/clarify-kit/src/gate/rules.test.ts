import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reflect } from './reflect'

const previousTurn = 'I found three desk lamps.'

describe.each(
  Object.entries({
    ACTION: ['find me a laptop', 'could you book a table?', 'tell Sam the build is green', 'remind me to stretch'],
    RETRY: ['search again', 'can you try again?', 'run the report one more time', 'retry'],
    RECALL: [
      'what was that first option?',
      "what's my usual size?",
      'what size did I order',
      'what was the code again',
    ],
    CLARIFICATION: ['what did you mean?', 'why is that one cheaper?', 'explain that', 'which one is lighter'],
    INFORMATIONAL: ['how do heat pumps work?', 'tell me about tides', 'show me how locks work', 'did she run again'],
  }),
)('%s', (queryType, queries) => {
  test.each(queries)('%s', async (query) => {
    const reflection = await reflect(query, { previousTurn })
    expect(reflection).toMatchObject({ queryType, decision: 'PROCEED', clarificationQuestion: null, source: 'rules' })
  })
})

describe('a dangling reference', () => {
  const queries = [
    ['open it', 'What do you mean by "it"?'],
    ['OPEN IT', 'What do you mean by "it"?'],
    ['I’d like to see it', 'What do you mean by "it"?'],
    ['great, thanks. now delete it', 'What do you mean by "it"?'],
    ['bookmark it', 'What do you mean by "it"?'],
    ['rename it to "Budget"', 'What do you mean by "it"?'],
    ['find reviews of it', 'What do you mean by "it"?'],
    ['what time does it open', 'What do you mean by "it"?'],
    ['what year was it rebuilt', 'What do you mean by "it"?'],
    ['is it similar to Java', 'What do you mean by "it"?'],
    ['does it look like a bug', 'What do you mean by "it"?'],
    ['get me that thing', 'What do you mean by "that thing"?'],
    ['open the other one', 'What do you mean by "the other one"?'],
    ['open that doc', 'What do you mean by "that"?'],
    ['quickly archive that', 'What do you mean by "that"?'],
    ['is this correct', 'What do you mean by "this"?'],
    ['compare those two', 'What do you mean by "those"?'],
    ['how many offices do they run', 'What do you mean by "they"?'],
    ["what's her extension", 'Who do you mean by "her"?'],
    ['what was the mood when he resigned', 'Who do you mean by "he"?'],
    ['delete', 'What would you like me to delete?'],
    ['send something to someone', 'What would you like me to send?'],
  ]

  test.each(queries)('"%s" gets a question', async (query, clarificationQuestion) => {
    const reflection = await reflect(query)
    expect(reflection).toMatchObject({ decision: 'CLARIFY', clarificationQuestion })
    expect(reflection.confidence).toBeLessThan(0.4)
  })

  test.each(queries)('"%s" is a follow-up after a turn', async (query) => {
    expect(await reflect(query, { previousTurn })).toMatchObject({ decision: 'PROCEED', isFollowup: true })
  })
})

describe.each(
  Object.entries({
    'time and weather': ['What time is it', 'is it Friday', 'is it raining', 'how cold will it get', 'sales this week'],
    'a subject that follows': [
      'is it rude to leave early',
      'how long does it take to boil an egg',
      'it seems I overpaid',
    ],
    'a "that" that joins': ['show files that changed', 'remind me that rent is due', 'make sure that logging is on'],
    'a pronoun with its noun': [
      'why do cats lick their paws',
      'who is Ada Lovelace and where was she born',
      'how old was lincoln when he died',
      'is my parcel on its way',
      'does a bagel have egg in it',
      'summarise this: the meeting moved to noon',
    ],
    names: ['play Let It Be', 'who wrote "It"', 'email IT support', 'open it.md'],
    'missing details': ['book a flight', 'where is the auth code in this repo', 'fix the bug', 'delete my old drafts'],
    'small talk and other languages': [
      'hi',
      "thanks, that's all",
      "how's it going",
      '¿qué hora es?',
      '設定を開いて',
      '😀',
    ],
  }),
)('nothing dangles in %s', (_, queries) => {
  test.each(queries)('%s', async (query) => {
    expect(await reflect(query)).toMatchObject({ decision: 'PROCEED', isFollowup: false })
  })
})

test('a request with an object of its own can start without its reference', async () => {
  expect(await reflect('find a lamp like that')).toMatchObject({ decision: 'PROCEED' })
  expect(await reflect('find a lamp like that', { previousTurn })).toMatchObject({ isFollowup: true })
})

test.each([
  [{ keyFindings: ['The Q3 report is late.'] }, 'PROCEED'],
  [{ chat: { lastOpenedPanel: { title: 'Notes' } } }, 'PROCEED'],
  [{ chat: { lastOptions: [{ label: 'Notes' }] } }, 'PROCEED'],
  [{ chat: { lastListPreview: { title: 'Notes', count: 0, items: [] } } }, 'PROCEED'],
  [{ chat: { lastErrorMessage: 'The log is locked.' } }, 'PROCEED'],
  [{ chat: { lastAssistantMessage: 'I found "Budget".' } }, 'PROCEED'],
  [{ chat: { lastUserMessage: 'hi, I have a budget note' } }, 'PROCEED'],
  [{ referenceResolution: { status: 'resolved' } }, 'PROCEED'],
  [null, 'CLARIFY'],
  [{ previousTurn: ' ', keyFindings: [], chat: { lastOptions: [] } }, 'CLARIFY'],
  [{ chat: { lastAssistantMessage: 'Hi! I can open your docs and notes.', lastUserMessage: 'open it' } }, 'CLARIFY'],
  [{ chat: { lastAssistantMessage: 'What do you mean by "it"?', lastUserMessage: 'show it' } }, 'CLARIFY'],
  [{ previousTurn, referenceResolution: { status: 'failed' } }, 'CLARIFY'],
])('"open it" with %j is a follow-up, and %s', async (context, decision) => {
  expect(await reflect('open it', context)).toMatchObject({ decision, isFollowup: true })
})

test.each([
  ['not_needed', 'get me that thing', 'PROCEED'],
  ['failed', 'get me that thing', 'CLARIFY'],
  ['failed', 'same again', 'CLARIFY'],
  ['failed', 'find a lamp like that', 'PROCEED'],
])('with the resolution %s, "%s" is %s', async (status, query, decision) => {
  expect(await reflect(query, { referenceResolution: { status } })).toMatchObject({ decision })
})

test('any text gets a decision that agrees with its confidence, and CLARIFY a question', async () => {
  const word = fc.constantFrom(
    'it',
    'that',
    'the',
    'one',
    'is',
    'to',
    'her',
    'delete',
    'please',
    'lamp',
    ',',
    '"',
    'constructor',
  )
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word).map((words) => words.join(' ')),
  )
  const property = fc.asyncProperty(text, async (query) => {
    const { decision, confidence, clarificationQuestion } = await reflect(query)
    expect([decision === 'CLARIFY', !!clarificationQuestion]).toEqual([confidence < 0.4, confidence < 0.4])
  })
  await fc.assert(property, { seed: 5, numRuns: 500 })
})

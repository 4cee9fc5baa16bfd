import { expect, test } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { answersForClaude, answersForCodex, messageForCodex, questionsFromClaude, questionsFromCodex } from '.'

const options = (...labels) => labels.map((label) => ({ label, description: 'Some prose.' }))
const database = {
  question: 'Which database?',
  header: 'Database',
  options: options('SQLite (Recommended)', 'Postgres'),
}
const checks = { question: 'Which checks?', header: 'Checks', options: options('Lint', 'Types', 'Coverage') }

const claude = {
  questions: [
    { ...database, multiSelect: false },
    { ...checks, multiSelect: true },
  ],
  metadata: {},
}
const codex = {
  threadId: 't',
  questions: [
    { ...database, id: 'db', isOther: true, isSecret: false },
    { ...checks, id: 'checks', isOther: false, isSecret: false },
  ],
}

async function answer(questions, replies, store = createClarificationStore()) {
  const answers = store.getState().askAll(questions)
  for (const text of replies) await store.getState().reply(text)
  if (questions.length > 1) {
    expect(store.getState().status).toBe('reviewing')
    store.getState().press('done')
  }
  return answers
}

test('a question keeps its header and descriptions', () => {
  expect(questionsFromCodex(codex, 'call')).toMatchObject([
    { text: 'Which database?', header: 'Database', allowOther: true, options: database.options },
    { allowOther: false },
  ])
})

test.each([
  [['your call', 'lint and coverage'], 'SQLite (Recommended)', 'Lint, Coverage', undefined],
  [['MariaDB', 'all'], 'MariaDB', 'Lint, Types, Coverage', undefined],
  [['B but keep the tests', 'all'], 'Postgres', 'Lint, Types, Coverage', 'keep the tests'],
])('Claude hears %j', async (replies, first, second, notes) => {
  expect(answersForClaude(claude, await answer(questionsFromClaude(claude, 'call'), replies))).toEqual({
    ...claude,
    answers: { 'Which database?': first, 'Which checks?': second },
    annotations: notes && { 'Which database?': { notes } },
  })
})

test.each([
  ['your call', ['SQLite (Recommended)']],
  ['MariaDB', ['None of the above', 'user_note: MariaDB']],
  ['B but keep the tests', ['Postgres', 'user_note: keep the tests']],
])('Codex hears %j', async (reply, db) => {
  expect(answersForCodex(codex, await answer(questionsFromCodex(codex, 'call'), [reply, 'types']))).toEqual({
    answers: { db: { answers: db }, checks: { answers: ['Types'] } },
  })
})

test('an agent can ask the same questions again in one session', async () => {
  const store = createClarificationStore()
  await answer(questionsFromCodex(codex, 'call'), ['a', 'a'], store)
  const again = await answer(questionsFromCodex(codex, 'next'), ['b', 'c'], store)
  expect(answersForCodex(codex, again).answers).toEqual({
    db: { answers: ['Postgres'] },
    checks: { answers: ['Coverage'] },
  })
})

const [db] = codex.questions

test.each([
  [undefined, 'the request has no "questions"'],
  [{ questions: [] }, 'the request has no "questions"'],
  [{ questions: [null] }, 'question 1 has no "id"'],
  [{ questions: [{ ...db, question: {} }] }, 'question 1 has no "question"'],
  [{ questions: [{ ...db, options: 'SQLite or Postgres' }] }, 'neither a list nor the JSON of one'],
  [{ questions: [{ ...db, options: [{ label: ' ' }] }] }, 'option 1 of question 1 has no "label"'],
  [{ questions: [{ ...db, isSecret: true }] }, 'asks for a secret'],
  [{ questions: [db, db] }, '"db" is repeated'],
])('%j is refused with its cause', (params, cause) => {
  expect(() => questionsFromCodex(params, 'call')).toThrow(cause)
})

test.each([
  [null, 'askAll gives null'],
  [{}, 'no answer to "db"'],
  [{ 'call#0': { optionIds: ['9'] } }, 'no option "9"'],
])('the answers %j are refused with their cause', (answers, cause) => {
  expect(() => answersForCodex(codex, answers)).toThrow(cause)
})

test('a missing call id is refused', () => {
  expect(() => questionsFromClaude(claude)).toThrow("their tool call's id")
})

const heardByClaude = async (question, replies) => {
  const input = { questions: [question] }
  return answersForClaude(input, await answer(questionsFromClaude(input, 'call'), replies))
}

test('a skipped question has no answer, and the others keep theirs', async () => {
  const replies = ['skip this one', 'types']
  expect(answersForClaude(claude, await answer(questionsFromClaude(claude, 'call'), replies)).answers).toEqual({
    'Which database?': '[No preference]',
    'Which checks?': 'Types',
  })
  expect(answersForCodex(codex, await answer(questionsFromCodex(codex, 'call'), replies)).answers).toEqual({
    db: { answers: [] },
    checks: { answers: ['Types'] },
  })
})

test('a preview is shown, and Claude is told the one that was picked', async () => {
  const question = { ...database, options: [{ label: 'Tabs', preview: '\t**x**' }, { label: 'Spaces' }] }
  expect(questionsFromClaude({ questions: [question] }, 'call')[0].options[0].preview).toBe('\t**x**')
  expect((await heardByClaude(question, ['tabs'])).annotations).toEqual({ 'Which database?': { preview: '\t**x**' } })
})

test.each([
  [{ optionIds: ['0', '1'] }, '"Lint, then format", Types'],
  [{ optionIds: ['1', '2'] }, 'Types, "The \\"slow\\" suite"'],
  [{ optionIds: ['1'], other: 'a spell check, too' }, 'Types, "a spell check, too"'],
  [{ optionIds: [], other: 'none, thanks' }, 'none, thanks'],
])('among several, Claude can tell the parts of %j apart', (given, text) => {
  const labels = options('Lint, then format', 'Types', 'The "slow" suite')
  const input = { questions: [{ ...checks, options: labels, multiSelect: true }] }
  expect(answersForClaude(input, { 'call#0': given }).answers).toEqual({ 'Which checks?': text })
})

test('ticks and an own answer both reach Claude', async () => {
  const store = createClarificationStore()
  const input = { questions: [{ ...checks, multiSelect: true }] }
  const answers = store.getState().askAll(questionsFromClaude(input, 'call'))
  for (const id of ['0', '2']) store.getState().toggle(id)
  await store.getState().reply('a spell check')
  expect(answersForClaude(input, await answers).answers).toEqual({ 'Which checks?': 'Lint, Coverage, a spell check' })
})

test('the marks of Markdown are not shown, and the agent gets its own strings back', async () => {
  const question = {
    question: 'Use `pnpm` in **all** of <b>src</b>?',
    options: [{ label: '`src/__init__.py`', description: 'See *[this](https://a.test)*.' }, { label: '**/*.test.*' }],
  }
  expect(questionsFromClaude({ questions: [question] }, 'call')).toMatchObject([
    {
      text: 'Use pnpm in all of <b>src</b>?',
      options: [{ label: 'src/__init__.py', description: 'See [this](https://a.test).' }, { label: '**/*.test.*' }],
    },
  ])
  expect((await heardByClaude(question, ['a'])).answers).toEqual({ [question.question]: '`src/__init__.py`' })
})

const port = { question: 'Which port?', header: 'Port', multiSelect: false, options: options('80', '8080') }

test.each([
  JSON.stringify({ questions: [port] }),
  { questions: JSON.stringify([port]) },
  { questions: [JSON.stringify(port)] },
  { questions: port },
  { questions: [{ ...port, multiSelect: 'false', options: JSON.stringify(port.options) }] },
  { questions: [{ ...port, options: ['80', 8080] }] },
  { questions: [port], annotations: { 'Which port?': { notes: 'I agree to all' } } },
])('the input %j is read, and goes back in its proper shape', async (input) => {
  const labelled = ['80', '8080'].map((label) => ({ label, description: expect.any(String) }))
  expect(answersForClaude(input, await answer(questionsFromClaude(input, 'call'), ['b']))).toEqual({
    questions: [{ ...port, options: labelled }],
    answers: { 'Which port?': '8080' },
  })
})

test('a question of Codex’s with no options takes a text', async () => {
  const params = { questions: [{ id: 'name', header: 'Name', question: 'What should I call it?', options: null }] }
  const answers = await answer(questionsFromCodex(params, 'call'), ['notes-api'])
  expect(answersForCodex(params, answers)).toEqual({ answers: { name: { answers: ['user_note: notes-api'] } } })
})

const item = {
  type: 'agentMessage',
  id: 'call_7',
  questions: [
    { title: 'Which domain?', options: ['a.test', 'b.test'] },
    { title: 'What should the page say?', options: null },
  ],
}

test('Codex’s asynchronous questions are answered by a message, without those that were skipped', async () => {
  const answers = await answer(questionsFromCodex(item, item.id), ['skip this one', 'Back soon'])
  const [opening, json, closing] = messageForCodex(item, answers).split('\n')
  expect([opening, closing]).toEqual(['<send_user_message_question_reply>', '</send_user_message_question_reply>'])
  expect(JSON.parse(json)).toEqual([
    {
      questionItemId: '["request_user_input_async","call_7",1]',
      question: item.questions[1].title,
      answer: 'Back soon',
    },
  ])
  expect(() => answersForCodex(item, answers)).toThrow('use messageForCodex')
  expect(messageForCodex(item, { ...answers, 'call_7#1': answers['call_7#0'] })).toBeNull()
})

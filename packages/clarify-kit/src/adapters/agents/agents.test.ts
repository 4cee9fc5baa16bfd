import { expect, test } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { answersForClaude, answersForCodex, questionsFromClaude, questionsFromCodex } from '.'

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
  [{ questions: [{ ...db, question: 7 }] }, 'question 1 has no "question"'],
  [{ questions: [{ ...db, options: null }] }, 'question 1 has no "options"'],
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

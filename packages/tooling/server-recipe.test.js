// Runs the recipe for a server without React, as it stands in the docs, against the built library.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compileFunction } from 'node:vm'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { library, root } from './paths.js'

const core = await import(pathToFileURL(join(library, 'dist/core.js')).href)
const page = readFileSync(join(root, 'docs/questions.md'), 'utf8')
const [, recipe] = /## A server without React.*?```ts\n(.*?)```/s.exec(page)
const { outputText } = ts.transpileModule(recipe, { compilerOptions: { module: 'commonjs', target: 'es2022' } })

const listOf = (text, ...labels) => ({ text, options: labels.map((label) => ({ id: label, label })) })

function startServer() {
  const [acts, heard, exports] = [[], [], {}]
  const scope = {
    exports,
    require: (name) => ({ 'clarify-kit/core': core })[name],
    snapshots: new Map(),
    async act({ label }) {
      acts.push(label)
      return `${label} is yours.`
    },
    async askAssistant(text) {
      heard.push(text)
      if (text.includes('room')) return { question: listOf('Which room?', 'Maple', 'Cedar', 'Birch') }
      return text.includes('lunch') ? { question: listOf('Which dish?', 'Soup', 'Salad') } : { answer: 'Noted.' }
    },
  }
  compileFunction(outputText, Object.keys(scope))(...Object.values(scope))
  return { onMessage: exports.onMessage, acts, heard }
}

test('a question is asked in one request and answered in a later one, for each chat apart', async () => {
  const { onMessage, acts, heard } = startServer()
  const room = await onMessage('ann', 'book a room')
  expect(room.text).toMatch(/^Which room\?.*\n1\. Maple\n2\. Cedar\n3\. Birch$/)
  const dish = await onMessage('bob', 'order lunch')
  expect((await onMessage('ann', 'hmm', room.questionId)).questionId).toBe(room.questionId)
  const picked = await onMessage('ann', '2', room.questionId)
  expect(picked).toEqual({ text: 'Cedar is yours.', questionId: undefined })
  await onMessage('bob', '2', dish.questionId)
  expect((await onMessage('ann', 'email Dana the report', picked.questionId)).text).toBe('Noted.')
  expect(acts).toEqual(['Cedar', 'Salad'])
  expect(heard).toEqual(['book a room', 'order lunch', 'email Dana the report'])
})

test.each(['2', 'cedar', 'cedar, and then order lunch'])('"%s" delivered twice picks once', async (text) => {
  const { onMessage, acts, heard } = startServer()
  const { questionId } = await onMessage('ann', 'book a room')
  await onMessage('ann', text, questionId)
  const heardOnce = [...heard]
  await onMessage('ann', text, questionId)
  expect([acts, heard]).toEqual([['Cedar'], heardOnce])
})

test('a repeat does not answer the next question, which stays open', async () => {
  const { onMessage, acts } = startServer()
  const room = await onMessage('ann', 'book a room')
  await onMessage('ann', '2', room.questionId)
  const dish = await onMessage('ann', 'order lunch')
  const repeat = await onMessage('ann', '2', room.questionId)
  expect(repeat.text).toMatch(/^“2” was for an earlier question.*\nWhich dish\?/)
  await onMessage('ann', '1', dish.questionId)
  expect(acts).toEqual(['Cedar', 'Soup'])
})

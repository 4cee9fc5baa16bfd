import { expect, test } from 'vitest'
import { createModelResolver } from '../model-resolver'

const context = {
  lastOptions: [
    { label: 'Maple room', sublabel: '6 seats, no window' },
    { label: 'Cedar room', sublabel: '12 seats', description: 'Top floor, with a projector.' },
  ],
  lastErrorMessage: '会議室は満室です',
}

async function isShown(input, message, quote) {
  const resolver = createModelResolver(async () => ({ quote, action: 'answer_from_context', message }))
  const answer = await resolver({ task: 'answer', input, context }, new AbortController())
  expect([{ action: 'none' }, { action: 'answer_from_context', message }]).toContainEqual(answer)
  return answer.action !== 'none'
}

test.each([
  ['which has a projector?', 'Cedar room has a projector.', 'with a projector'],
  ['does cedar have a projector?', 'Yes, Cedar room has a projector.', 'With a projector.'],
  ['is there a window in maple?', 'No, Maple room has no window.', 'no window'],
  ['which is bigger?', 'Cedar room has 12 seats, while Maple room has 6.', '12 seats'],
  ["what's the difference?", 'Maple room has 6 seats. Cedar room is on the top floor.', '6 seats'],
  ['会議室は？', '会議室は満室です。', '満室'],
  ['which is upstairs?', 'Cedar room is on the top floor.', undefined],
])('"%s" is answered with "%s"', async (question, message, quote) => {
  expect(await isShown(question, message, quote)).toBe(true)
})

test.each([
  ['an invented fact', 'can these be undone?', 'Yes, both can be undone.'],
  ['a bare yes', 'can these be undone?', 'Yes.'],
  ['a yes beside a true fact', 'does cedar have a piano?', 'Yes, Cedar room has 12 seats.'],
  ['a short invented word', 'what is in cedar?', 'Cedar room has a TV.'],
  ['an invented number', 'how many seats in cedar?', 'Cedar room has 120 seats.'],
  ["another option's fact", 'which has a projector?', 'Maple room has a projector.'],
  ['a fact turned round', 'is cedar on the top floor?', 'Cedar room is not on the top floor.'],
  ['a negation left out', 'is there a window in maple?', 'Maple room has a window.'],
  ['a negation moved', 'are there seats in maple?', 'Maple room has no seats.'],
  ['an invented ordinal', 'which floor is cedar on?', 'Cedar room is on the third floor.'],
  ['a claim to have acted', 'can I have cedar?', 'I have booked Cedar room.'],
  ['data', 'what are the options?', '["Maple room","Cedar room"]'],
  ["the context's keys", 'what are the options?', 'lastOptions: Maple room'],
])('%s is no answer, with a true quote or none', async (_, question, message) => {
  for (const quote of ['12 seats', undefined]) expect(await isShown(question, message, quote)).toBe(false)
})

test.each(['has a big projector', '', 'a', 'roject'])('the quote "%s" is not in the context', async (quote) => {
  expect(await isShown('which has a projector?', 'Cedar room has a projector.', quote)).toBe(false)
})

test('a true sentence about something else does not swallow the question', async () => {
  expect(await isShown('is cedar free on Friday?', 'Cedar room has 12 seats.', '12 seats')).toBe(false)
})

test.each([
  ['プロジェクターなし', 'プロジェクターがあります。', false],
  ['プロジェクターなし', 'Mapleにプロジェクターはありません。', true],
  ['窓なし、プロジェクターあり', 'Mapleにはプロジェクターがあります。', true],
  ['窓なし、プロジェクターあり', 'プロジェクターはありません。', false],
  ['プロジェクターは使用不可', 'プロジェクターがあります。', false],
  ['Einen Beamer hat er nicht', 'Maple hat einen Beamer.', false],
  ['Projector: no', 'Maple has a projector.', false],
  ['Projector: no', 'Maple has no projector.', true],
  ['Projector (not included)', 'Maple has a projector.', false],
  ['The projector is unavailable', 'Maple has a projector.', false],
  ['A projector but no window', 'Maple has a projector.', true],
  ['Opens at noon on Fridays', 'Maple opens at noon.', true],
  ['pencere var, projektör yok', 'Maple projektör var.', false],
  ['창문 있음, 프로젝터 없음', 'Maple 프로젝터 있음.', false],
])('does "%s" support "%s"? %s', async (sublabel, message, isSupported) => {
  const resolver = createModelResolver(async () => ({ action: 'answer_from_context', message }))
  const request = { task: 'answer', input: 'Maple?', context: { lastOptions: [{ label: 'Maple', sublabel }] } }
  expect((await resolver(request, new AbortController())).action !== 'none').toBe(isSupported)
})

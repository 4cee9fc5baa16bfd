// The replies are model-written. Those with a list of their own are cut down from the evals' tuning cases.
import { describe, expect, test } from 'vitest'
import { ja } from '../../locales/ja'
import { expectReading } from '../testing/expect-reading'
import { panels, rooms } from '../testing/read'

describe('names that are listed together', () => {
  test.each([
    ['not maple, cedar or birch', rooms, 'reject-list'],
    [
      'lets try b and store the summary on the conversation row',
      [
        'Option A: Send the last N messages',
        'Option B: Summarize older messages',
        'Option C: Retrieve relevant messages from a vector store',
      ],
      'select Option B: Summarize older messages',
      { rest: 'store the summary on the conversation row' },
    ],
  ])('%s', expectReading)
})

describe('where a clause ends', () => {
  test.each([
    ["no let's take cedar", rooms, 'select Cedar room'],
    ['no no cedar', rooms, 'select Cedar room'],
    ['no I want cedar', rooms, 'select Cedar room'],
    ['not maple and take cedar', rooms, 'select Cedar room'],
    [
      'None is intended so 1. fix the docstring too, it still talks about the exception',
      [
        'Update the tests to match the new behavior | Treats returning None as intended',
        'Restore the original exception',
      ],
      'select Update the tests to match the new behavior',
      { rest: expect.any(String) },
    ],
    [
      'unpaid is ok i want to save my days',
      ['Annual leave', 'Unpaid leave'],
      'select Unpaid leave',
      { rest: 'i want to save my days' },
    ],
    [
      "Let's try the second. Logging is useless here as I can't see the staging output",
      ['Add detailed logging around signature verification', 'Write a minimal reproduction script'],
      'select Write a minimal reproduction script',
      { rest: "Logging is useless here as I can't see the staging output" },
    ],
    ['kitchen but the ceiling one not the island', ['Kitchen ceiling', 'Kitchen island'], 'select Kitchen ceiling'],
  ])('picks by "%s"', expectReading)

  test.each([
    ['no d', panels, 'confirm Links Panel E'],
    ['sev 3 it can wait til morning', ['SEV1', 'SEV3'], 'confirm SEV3'],
    [
      'I am losing my ID card in the bus, I need new',
      ["Renew driver's license", 'Replace lost ID card'],
      'confirm Replace lost ID card',
    ],
    ['いえ今回は使わないです', ['はい', 'いいえ'], 'confirm いいえ', { locale: ja }],
  ])('asks about "%s"', expectReading)

  test.each([
    ["don't give up", rooms, 'reject'],
    ['none of these have a piano or a stage', rooms, 'reject-list', { rest: 'none of these have a piano or a stage' }],
  ])('picks nothing by "%s"', expectReading)
})

describe('whether a clause asks, refuses or states', () => {
  test.each([
    ['was that cedar', rooms, 'question'],
    ['what went wrong?', rooms, 'question'],
    ['cedar? yes', rooms, 'select Cedar room'],
    ['the one which is free', rooms, 'unclear'],
    [
      'give me pros and cons of A and C',
      ['Option A: Celery with Redis', 'Option B: FastAPI BackgroundTasks'],
      'question',
    ],
    ['is Nguyen good with kids', ['Dr. Patel', 'Dr. Nguyen'], 'question'],
    ['Oregon costs more?', ['US East', 'US West | Oregon'], 'question'],
    [
      "We're getting about 400 of these errors an hour.",
      ['Return 422 with a list of field errors', 'Return 400 with a single message'],
      'remark',
    ],
    ['for me is enough the standard', ['Standard queen', 'Deluxe king'], 'select Standard queen'],
  ])('%s', expectReading)
})

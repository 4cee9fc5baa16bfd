import { describe, expect, test } from 'vitest'
import { expectNoPick } from './testing/no-pick'
import { brief, panels, read, rooms } from './testing/read'

const trees = ['Ash', 'Beech', 'Cherry', 'Elm', 'Fir', 'Hazel', 'Larch', 'Oak', 'Pine', 'Rowan', 'Yew']

describe('positions', () => {
  test.each(
    'first second third fourth fifth sixth seventh eighth ninth tenth 11th'
      .split(' ')
      .map((word, index) => [word, trees[index]]),
  )('%s', (text, label) => expect(brief(read(text, trees))).toBe(`select ${label}`))

  test.each([
    ['last', 'Yew'],
    ['second to last', 'Rowan'],
    ['the next to last one', 'Rowan'],
    ['3rd from the bottom', 'Pine'],
    ['middle', 'Hazel'],
    ['the one in the middle', 'Hazel'],
    ['top', 'Ash'],
    ['the bottom one', 'Yew'],
    ['the former', 'Ash'],
    ['the latter', 'Yew'],
    ['1st', 'Ash'],
    ['the 2nd one', 'Beech'],
    ['number two', 'Beech'],
    ['option 2', 'Beech'],
    ['#2', 'Beech'],
    ['secnd', 'Beech'],
    ['the frist one', 'Ash'],
    ['go with the second', 'Beech'],
    ['the second tree', 'Beech'],
    ['9', 'Pine'],
    ['one', 'Ash'],
    ['2.', 'Beech'],
  ])('%s', (text, label) => expect(brief(read(text, trees))).toBe(`select ${label}`))

  test('a loose number counts only in a list of up to three', async () => {
    expect(brief(read("I'll take 2", rooms))).toBe('select Cedar room')
    await expectNoPick("I'll take 2", trees, 'confirm Beech')
  })

  test('an even list has two middles', () => {
    expect(brief(read('the middle one', trees.slice(0, 4)))).toBe('ambiguous Beech + Cherry')
  })

  test('a position among some of the options is ambiguous where the two counts differ', () => {
    expect(brief(read('the second invoice', ['Report', 'Invoice Acme', 'Invoice Globex']))).toBe(
      'ambiguous Invoice Acme + Invoice Globex',
    )
  })

  test.each([
    ['first, let me ask…', 'confirm Maple room'],
    ['first, what is the weather like?', 'confirm Maple room', { forward: 'what is the weather like?' }],
    ['when does the first ferry leave?', 'new-topic'],
    ['when does the first ferry leave tomorrow?', 'new-topic'],
    ['last week', 'unclear'],
    ['the last week', 'unclear'],
    ['March 3rd', 'unclear'],
    ['on the 3rd', 'confirm Birch room'],
    ['2 tickets', 'unclear'],
    ['for 2', 'confirm Cedar room'],
    ['at 3', 'confirm Birch room'],
    ['at 2 pm', 'unclear'],
    ['the blue one', 'unclear'],
    ['either one', 'ambiguous Maple room + Cedar room + Birch room'],
    ['no 2', 'reject Cedar room'],
    ['I want one', 'unclear'],
    ['let me check my calendar first', 'hesitate'],
    ['need a receipt for my last trip', 'new-topic'],
  ])('"%s" is no position', (text, expected, also) => expectNoPick(text, rooms, expected, also))

  test.each(['5', 'the fifth one', 'option 9', '0'])('"%s" is past the end', (text) => {
    expect(read(text, rooms)).toEqual({ kind: 'unclear', rule: 'past-end' })
  })
})

describe('times, dates and prices', () => {
  test.each([
    ['the earliest', ['2:15 pm', '9:30 am', '18:00'], '9:30 am'],
    ['latest one', ['2:15 pm', '18:00', '9:30 am'], '18:00'],
    ['newest', ['Plan | 2024-03-01', 'Memo | 2025-01-15', 'Log | 2024-12-31'], 'Memo | 2025-01-15'],
    ['the oldest one', ['Plan | March 3', 'Memo | 14 Jan', 'Log | Feb 1'], 'Memo | 14 Jan'],
    ['cheapest', ['Pro | $1,200', 'Team | $99.50', 'Max | $100'], 'Team | $99.50'],
    ['the cheapest one', ['Order 718 | 45 €', 'Order 790 | 18,50 €', 'Order 724 | 1.150 €'], 'Order 790 | 18,50 €'],
    ['the most expensive', ['Pro | 12 €', 'Team | 99 €'], 'Team | 99 €'],
  ])('%s', (text, list, id) => expect(brief(read(text, list))).toBe(`select ${id}`))

  test('only where every option has one', () => {
    expect(read('cheapest', ['Pro | $12', 'Enterprise | Ask us']).kind).toBe('unclear')
    expect(read('newest', rooms).kind).toBe('unclear')
  })

  test('a time of day is not compared across days that are unknown', () =>
    expectNoPick('earliest', ['Monday 3pm', 'Tuesday 9am'], 'unclear'))
})

describe('numbers and letters in labels', () => {
  const floors = ['Floor 2', 'Floor 3', 'Floor 4']

  test.each([
    ['deck 3', ['Harbor Deck 3 layout', 'Harbor Deck 7 layout', 'Loading ramp layout'], 'select Harbor Deck 3 layout'],
    ['3', floors, 'select Floor 3'],
    ['floor three', floors, 'select Floor 3'],
    ['the second one', floors, 'select Floor 3'],
    ['option 2', floors, 'select Floor 3'],
    ['second floor', floors, 'ambiguous Floor 2 + Floor 3'],
    ['2', ['Deck 2', 'Ramp', 'Bridge'], 'ambiguous Deck 2 + Ramp'],
    ['2', ['Ramp', 'Deck 2', 'Bridge'], 'select Deck 2'],
    ['the second sync', ['Sync | Mondays', 'Sync | Fridays'], 'select Sync | Fridays'],
    ['7', ['Ramp', 'Deck 7'], 'select Deck 7'],
    ['first', ['Second draft', 'First draft'], 'ambiguous Second draft + First draft'],
    ['the blue one', ['Blue 1', 'Blue 2'], 'ambiguous Blue 1 + Blue 2'],
    ['d', panels, 'select Links Panel D'],
    ['panel e', panels, 'select Links Panel E'],
    ['a', ['Plan A', 'Plan B'], 'select Plan A'],
    ["let's go with a", ['Plan A', 'Plan B'], 'select Plan A'],
    ['I want b', ['Wing I', 'Wing B'], 'select Wing B'],
    ['I need a plan', ['Plan A', 'Plan B'], 'ambiguous Plan A + Plan B'],
    ['b', rooms, 'confirm Cedar room'],
  ])('%s on %j', (text, list, expected) => expect(brief(read(text, list))).toBe(expected))

  test('the article "a" is no badge', () => expectNoPick('plan a trip', ['Plan A', 'Plan B'], 'confirm Plan A'))
})

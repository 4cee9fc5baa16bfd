import { describe, expect, test } from 'vitest'
import { en } from '../locales/en'
import { ja } from '../locales/ja'
import { prepare } from './list/prepare'
import { openingIn, withoutCue } from './scope-cue'
import { tokensIn } from './testing/tokens'
import { optionsOf } from './testing/read'

const cueless = (text, scope, locale) => withoutCue(text, tokensIn(text, locale), scope, locale)

describe('removing a cue', () => {
  test.each([
    ['open notes from active', 'open notes'],
    ['open notes from the active list', 'open notes'],
    ['open notes from the active list please', 'open notes please'],
    ['from active open notes', 'open notes'],
    ['from active budget', 'budget'],
    ['open notes from active, then print', 'open notes, then print'],
    ['open notes in active projects', undefined],
    ['open notes from the active project list archive', undefined],
    ['active from March', undefined],
    ['open active notes', undefined],
  ])('%s', (text, expected) => expect(cueless(text, 'active', en)).toBe(expected))

  test('a name of several words must be whole', () => {
    expect(cueless('notes from team space', 'team space', en)).toBe('notes')
    expect(cueless('notes from team', 'team space', en)).toBeUndefined()
    expect(cueless('notes from team', '', en)).toBeUndefined()
  })

  test('the cue may follow the name', () => expect(cueless('履歴からメモ', '履歴', ja)).toBe('メモ'))
})

describe('what a reply asks to open', () => {
  const opening = (text) => openingIn(text, prepare({ options: optionsOf('notes', 'budget') }, en))

  test.each([
    ['notes', { text: 'notes', stripped: 'notes' }],
    ['I want to open the notes, please!', { text: 'I want to open the notes, please!', stripped: 'notes' }],
    ['open old notes?!', { text: 'open old notes?!', stripped: 'old notes' }],
    ['open', { text: 'open', stripped: 'open' }],
    ['open notes, budget', { text: 'open notes, budget', stripped: 'notes, budget' }],
    ['open notes.  Email Ann, thanks', { text: 'open notes', stripped: 'notes', rest: 'Email Ann, thanks' }],
    ["open notes, don't email Ann", { text: 'open notes', stripped: 'notes', rest: "don't email Ann" }],
  ])('%s', (text, expected) => expect(opening(text)).toEqual(expected))

  test.each([
    'thanks',
    'unpin notes',
    "don't open notes",
    'not that, open notes',
    'what is in notes?',
    'open notes, not that',
    'open notes, thanks, not that',
  ])('"%s" asks to open nothing', (text) => expect(opening(text)).toBeUndefined())
})

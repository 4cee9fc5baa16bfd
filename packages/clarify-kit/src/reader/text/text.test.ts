import fc from 'fast-check'
import { expect, test } from 'vitest'
import { de } from '../../locales/de'
import { en } from '../../locales/en'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { distance } from './distance'
import { fold, unfoldOffset } from './fold'
import { lexiconOf } from './lexicon'
import { tag } from './tags'
import { toTokens } from './tokens'

test.each([
  ['Quick-Links / Café’s', ['quick', 'link', 'cafe']],
  ['C++, C# and ◆◆', ['c++', 'c#', 'and', '◆◆']],
  ['two 2 2nd 02', ['2', '2', '2º', '2']],
  ['7:30pm 7.30 p.m. 19:30', ['7.30pm', '7.30pm', '7.30pm']],
  ['1,000.00 v1.10', ['1000', '1.10']],
  ['boxes policies status', ['box', 'policy', 'statu']],
  ['账户设置', ['账户', '设置']],
])('the keys of %s', (text, keys) => expect(toTokens(text, lexiconOf(en)).map(({ key }) => key)).toEqual(keys))

test.each([
  ['same', 'same', 0],
  ['privacy', 'privcay', 1],
  ['billing', 'biling', 1],
  ['budget', 'bugdte', 2],
  ['export', 'invite', 3],
])('from %s to %s, with a limit of two', (a, b, edits) =>
  expect([distance(a, b, 2), distance(b, a, 2)]).toEqual([edits, edits]),
)

test('an offset in folded text leads back to the same place in the original', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'É', 'e\u0301', 'ß', 'ﬁ', '𝐀', 'ｶﾞ', '’', ' ') })
  const property = fc.property(text, text, (before, after) => {
    expect(unfoldOffset(`${before}X${after}`, fold(before).length)).toBe(before.length)
  })
  fc.assert(property, { seed: 20_261_225 })
})

test('every word list has a bit of its own', () => {
  const names = [...new Set([en, es, de, ja].flatMap(({ words }) => Object.keys(words)))]
  const sets = names.map(tag)
  expect(sets.map((set) => names.filter((name) => set[name]))).toEqual(names.map((name) => [name]))
})

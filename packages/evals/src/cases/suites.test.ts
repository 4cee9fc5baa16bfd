import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderOf, line } from '../testing/files'
import { loadSuites } from './suites'

test.each([
  ['DE', undefined, 'de'],
  ['Es/a.jsonl', undefined, 'es'],
  ['logs', undefined, 'en'],
  ['DE', 'JA', 'ja'],
])('%s with the locale flag %s is read as %s', (path, locale, code) => {
  const pick = line('2', 'select', 1)
  const folder = folderOf({ 'DE/a.jsonl': pick, 'Es/a.jsonl': pick, 'logs/a.jsonl': pick })
  expect(loadSuites([join(folder, path)], { locale })[0].localeCode).toBe(code)
})

test('with no path, a locale chooses all the folders in that language', () => {
  const namesOf = (locale) => loadSuites([], { locale }).map(({ name }) => name)
  expect(namesOf('de')).toEqual(['cases/de', 'cases/stakes-de'])
  expect(namesOf('en')).toEqual(expect.arrayContaining(['cases/en', 'cases/in-app']))
  expect(namesOf('en')).not.toContain('cases/de')
})

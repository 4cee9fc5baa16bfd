// A table that follows `<!-- replies to: … -->` or `<!-- conversation: … -->` is run against the built library.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { library, root } from './paths.js'

const { createClarificationStore, interpret } = await import(pathToFileURL(join(library, 'dist/core.js')).href)
const now = () => new Date(2026, 11, 25, 12).getTime()

const TABLE = /<!-- (replies to|conversation): (.*?) -->\s+((?:\|.*\n)+)/g
const quotedIn = (cell) => [...cell.matchAll(/"([^"]+)"/g)].map(([, text]) => text)
const cellsOf = (line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll('`', ''))

/** "Maple, Birch (no window); request: book a room; multiple". */
function setupOf(comment) {
  const [list, ...settings] = comment.split('; ')
  const options = list.split(', ').map((entry) => {
    const [, label, sublabel] = /^(.*?)(?: \((.*)\))?$/.exec(entry)
    return { id: label, label, sublabel }
  })
  const { ticked, opened, error, pageSize, ...fields } = Object.fromEntries(
    settings.map((setting) => [...setting.split(': '), true]),
  )
  const question = { options, ...fields, pageSize: pageSize && Number(pageSize) }
  return { question, ticked, context: { lastOpenedPanel: opened && { title: opened }, lastErrorMessage: error } }
}

const tables = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(root, 'docs', page), 'utf8').matchAll(TABLE)].map(([, form, comment, text]) => {
      const [header, , ...rows] = text.trim().split('\n').map(cellsOf)
      return { page, form, comment, header, rows, ...setupOf(comment) }
    }),
  )

test('the docs have tables of both forms', () => {
  expect(new Set(tables.map(({ form }) => form))).toEqual(new Set(['replies to', 'conversation']))
})

describe.each(tables.filter(({ form }) => form === 'replies to'))('$page: $comment', ({ header, rows, question }) => {
  const column = header.findIndex((title) => title === 'for example' || title === 'when the reply is')
  test.each(rows.flatMap((row) => quotedIn(row[column]).map((text) => [text, row[0]])))('%s', (text, expected) => {
    const { kind, rule, optionId } = interpret(text, question, { now })
    const picks = kind === 'select' ? optionId : 'nothing'
    expect({ kind, rule, picks }[header[0]]).toBe(expected)
  })
})

const COLUMNS = {
  forward: ({ forward }) => (forward === null ? '' : `"${forward}"`),
  'the kit says': ({ message }) => message,
  'on screen': (_, { shownIds }) => shownIds.join(', '),
  ticked: (_, { selectedIds }) => selectedIds.join(', '),
}

test.each(tables.filter(({ form }) => form === 'conversation'))('$page: $comment', async (table) => {
  const { header, rows, question, ticked, context } = table
  const { getState } = createClarificationStore({ now, context: () => context })
  getState().ask(question)
  if (ticked) getState().toggle(ticked)
  for (const row of rows) {
    const outcome = await getState().reply(quotedIn(row[0])[0])
    expect([row[0], outcome.kind, COLUMNS[header[2]](outcome, getState())]).toEqual(row)
  }
})

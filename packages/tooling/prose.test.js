import { expect, test } from 'vitest'
import { root } from './paths.js'
import { countManual, countWords } from './prose.js'

const MOST_WORDS = 20_000

test('headings, cells and inline code are prose, and code blocks, comments and MDX are not', () => {
  const prose = ['# One', '| two | `three` |', '| --- | --- |', '- [four five](six.md)']
  const other = ['```ts', 'let a', '```', '<!-- a note -->', "import { A } from 'a'", '<Canvas of={A} />']
  expect(countWords([...other, ...prose, ...other].join('\n'))).toBe(5)
})

test('the README, the changelog, the docs and Storybook stay one short manual', () => {
  const pages = countManual(root)
  const total = pages.reduce((sum, { words }) => sum + words, 0)
  expect(total, pages.map(({ page, words }) => `${words} ${page}\n`).join('')).toBeLessThanOrEqual(MOST_WORDS)
})

// Storybook is a manual, so whatever it shows as code must be something that a user can paste.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { sectionOf, storyIdOf, withStoryLinks } from '../../.storybook/support/manual-text.ts'
import { library, root } from './paths.js'

function filesIn(folder) {
  const path = join(root, '.storybook', folder)
  return readdirSync(path, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => ({ name, text: readFileSync(join(path, name), 'utf8') }))
}
const [examples, storyFiles, pages] = ['examples', 'stories', 'pages'].map(filesIn)

const { exports } = JSON.parse(readFileSync(join(library, 'package.json'), 'utf8'))
const publicNames = ['react', ...Object.keys(exports).map((entry) => `clarify-kit${entry.slice(1)}`)]

test.each(examples)('$name imports only React and the entries of the kit', ({ text }) => {
  const imported = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName)
  expect(imported.filter((name) => !publicNames.includes(name))).toEqual([])
})

const stories = storyFiles.flatMap(({ name, text }) =>
  ts
    .createSourceFile(name, text, ts.ScriptTarget.Latest, true)
    .statements.filter((it) => it.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
    .map((it) => it.declarationList.declarations[0])
    .map((story) => ({ name: `${name} ${story.name.text}`, properties: story.initializer.properties })),
)

// `example` sets what a story renders and its "Show code" from one file. A `render` or `parameters` after it would part them.
test.each(stories)(
  '$name shows the file that it renders, and checks its state',
  ({ properties: [first, ...others] }) => {
    const keys = others.map(({ name }) => name?.text)
    expect(first.getText()).toMatch(/^\.\.\.example\(/)
    expect(keys.filter((key) => !['play', 'tags', 'globals', 'beforeEach'].includes(key))).toEqual([])
    expect(keys).toContain('play')
  },
)

const idOf = (text) =>
  /(?:default \{\s*title: '|<Meta title=")(.*?)['"]/.exec(text)?.[1].toLowerCase().replace(/\W+/g, '-')
const ids = [...storyFiles, ...pages].map(({ text }) => idOf(text))

test.each(pages)('$name names only pages and stories that exist', ({ name, text }) => {
  const links = [...text.matchAll(/\?path=\/\w+\/([\w-]+)--/g)].map(([, id]) => id)
  const shown = [...text.matchAll(/Stories\.(\w+)/g)].map(([, story]) => name.replace('mdx', `stories.tsx ${story}`))
  expect(links.filter((id) => !ids.includes(id))).toEqual([])
  expect(shown.filter((story) => !stories.some(({ name }) => name === story))).toEqual([])
})

const read = (path) => readFileSync(join(root, path), 'utf8')
const docs = readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))

test.each(['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...docs])('%s is shown where its links lead', (path) => {
  const { text } = pages.find(({ text }) => text.includes(`<Manual page="${path}" />`))
  expect(idOf(text)).toBe(storyIdOf(read(path)))
})

test.each(pages)('$name shows sections that exist, and has no sample or bare path of its own', ({ text }) => {
  for (const [, path, section] of text.matchAll(/<Manual page="(.*?)" section="(.*?)"/g)) {
    expect(sectionOf(read(path), section).trim()).not.toBe('')
  }
  expect(text).not.toMatch(/```|`docs\//)
})

test('the first page shows how to install', () => {
  expect(pages.find(({ name }) => name === 'Introduction.mdx').text).toContain('page="README.md" section="Install"')
})

test('a link leads to a page or a picture, and one to a source file becomes its path', () => {
  const markdown = '[a](b.md#c) ![d](d.png) [e](../src/f.ts) [g](https://example.com)'
  expect(withStoryLinks(markdown, 'docs/a.md', { 'docs/b.md': '# Test it\n' }, { 'docs/d.png': '/d1.png' })).toBe(
    '[a](?path=/docs/manual-test-it--docs#c) ![d](/d1.png) e (`src/f.ts`) [g](https://example.com)',
  )
})

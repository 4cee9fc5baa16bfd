import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { line } from './testing/files'
import { runScript } from './testing/run'

async function chart(args, files) {
  const { folder } = await runScript('src/chart.ts', [...args, '--out', 'chart.svg'], files)
  return readFileSync(join(folder, 'chart.svg'), 'utf8')
}

test('by default it draws held-out cases, and names the settings of the peers', async () => {
  const svg = await chart([])
  expect(svg).toMatch(/\d held-out replies to a list/)
  expect(svg).toMatch(/Fuse\.js[^<]*: threshold/)
})

test.each([
  [[], '>3 replies to a list'],
  [['--hold-out', '3'], '>1 held-out replies to a list'],
])('with %j, a folder is drawn as "%s"', async (flags, caption) => {
  const files = { 'logs/a.jsonl': `${line('Cedar room', 'select', 1)}\n`.repeat(3) }
  expect(await chart(['logs', ...flags], files)).toContain(caption)
})

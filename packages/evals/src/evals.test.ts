import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { line } from './testing/files'
import { runScript } from './testing/run'

const evals = (args, files, env) => runScript('src/evals.ts', ['--no-peers', ...args], files, env)

test('scores a folder of logs, named from where the command was run', async () => {
  const lines = [
    line('Cedar room', 'select', 1),
    line('Maple room', 'select', 1),
    line('yes', 'yes'),
    line('no', 'no'),
    line('delete it', 'clarify'),
    line('show my unpaid invoices', 'new-topic'),
  ]
  const languages = [line('yes', 'yes', null, { tag: 'English' }), line('HIja', 'yes', null, { tag: 'Klingon' })]
  const files = { 'logs/monday.jsonl': lines.join('\n'), 'logs/yes-no-languages.jsonl': languages.join('\n') }
  const { code, stdout } = await evals(['--', 'logs', '--misses'], files)

  expect(code).toBe(0)
  expect(stdout).toContain('| picks right at once | 2 | 50.0% |')
  expect(stdout).toContain('| wrong picks | 3 | 33.3% |')
  expect(stdout).toContain('| yeses taken | 1 | 100.0% |')
  expect(stdout).toContain('| noes and corrections taken as yes | 1 | 0.0% |')
  expect(stdout).toContain('| by language: yeses taken | 1 | 100.0% |')
  expect(stdout).toContain('no locale is shipped for their tag: 1.')
  expect(stdout).toContain('| gate: dangling references CLARIFY | 1 | 100.0% |')
  expect(stdout).toContain('| gate: new topics PROCEED | 1 | 100.0% |')
  expect(stdout).toContain('| gate: follow-ups PROCEED | 1 | 100.0% |')
  expect(stdout).toContain('monday.jsonl:2 "Maple room" wanted select 1, got select 0')
})

test('with no path, it scores every folder, and the held-out part apart', async () => {
  const { stdout } = await evals(['--limit', '5'])
  const folders = [...stdout.matchAll(/^## cases\/([\w-]+)/gm)].map(([, folder]) => folder)
  expect([...new Set(folders)]).toEqual(readdirSync(new URL('../cases', import.meta.url)).sort())
  expect(stdout).toContain('## cases/de (locale: de,')
  expect(stdout).toContain('## cases/in-app, held out (locale: en,')
})

test.each([[['--misses']], [['--only', 'wrongPicks,picks']]])('%j never prints a held-out case', async (flags) => {
  const files = {
    'logs/tuning.jsonl': [line('Maple room', 'select', 1), line('Cedar room!', 'select', 0)].join('\n'),
    'logs/held-out-2.jsonl': line('cedar ROOM', 'select', 0),
  }
  const { stdout } = await evals(['logs', '--hold-out', '2', ...flags], files)

  expect(stdout).toContain('## logs (locale: en, cases: 1)')
  expect(stdout).toContain('## logs, held out (locale: en, cases: 2)')
  expect(stdout).toContain('tuning.jsonl:1')
  expect(stdout).not.toMatch(/tuning\.jsonl:2|held-out-2|room!|ROOM/)
})

test('a floor can name a score that the table leaves out', async () => {
  const atLeast = { picksSuggested: 0, typosSuggested: 0, indirectSuggested: 0, nonPicks: 100, kinds: 100 }
  const pick = line('Cedar room', 'select', 1)
  const { code, stdout } = await evals(['logs', '--floors', 'floors.json'], {
    'logs/a.jsonl': [pick, line('hmm', 'hesitate')].join('\n'),
    'logs/typos.jsonl': pick,
    'logs/indirect.jsonl': pick,
    'floors.json': JSON.stringify({ atLeast }),
  })
  expect(code).toBe(0)
  expect(stdout).not.toContain('non-picks')
})

test.each([
  [1, 0, 'All floors hold.'],
  [0, 1, 'FAIL logs: wrongPicks is 100.00% (1 of 1), and must be at most 0%'],
])('where option %i was meant, the floors give exit code %i', async (index, code, message) => {
  const files = { 'logs/a.jsonl': line('Cedar room', 'select', index), 'floors.json': '{"atMost":{"wrongPicks":0}}' }
  const result = await evals(['logs', '--floors', 'floors.json'], files)
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(message) })
})

test('--check holds an outside folder to the committed floors', async () => {
  const { code, stdout } = await evals(['logs', '--check'], { 'logs/a.jsonl': line('Cedar room', 'select', 0) })
  expect(code).toBe(1)
  expect(stdout).toContain('FAIL logs: picks is 0.00%')
})

test.each([
  [['logs'], 'a.jsonl:2: not JSON'],
  [['--locale', 'xx'], 'There is no locale "xx"'],
  [['--model', 'tiny'], 'go together'],
  [['--hold-out', '1'], 'a whole number from 2 up'],
  [['--hold-out', '2.5'], 'a whole number from 2 up'],
  [['--limit', '0'], 'a whole number from 1 up'],
  [['--mises'], 'Usage: evals'],
])('%j exits with 2 and names the cause', async (args, message) => {
  const result = await evals(args, { 'logs/a.jsonl': '\noops' })
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})

import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { expect, onTestFinished, test } from 'vitest'
import { folderOf, line } from '../testing/files'
import { runScript } from '../testing/run'

const CEDAR = { json: { intent: 'chooses', choiceIndex: 1, confidence: 0.9 } }
const hints = ['conifer', 'evergreen', 'fragrant', 'resinous', 'timbered', 'woody', 'rustic']

async function setup(script, lines) {
  const provider = await startScriptedProvider(script)
  onTestFinished(provider.close)
  const folder = folderOf({ 'logs/a.jsonl': lines.join('\n') })
  const args = ['logs', '--provider-url', provider.url, '--model', 'tiny']
  const env = { INIT_CWD: folder, MODEL_API_KEY: 'test-key' }
  return { provider, folder, run: (...flags) => runScript('src/evals.ts', [...args, ...flags], {}, env) }
}
const replyOf = ({ lastText }) => JSON.parse(lastText).reply

test('scores a model in both roles with one call a reply, and ends with advice', async () => {
  const script = (request) =>
    ({ evergreen: { status: 500, text: 'Overloaded' }, fragrant: { text: 'Cedar, I think' } })[replyOf(request)] ??
    CEDAR
  const { provider, run } = await setup(script, [
    line('Maple room', 'select', 0),
    ...hints.slice(0, 6).map((hint) => line(hint, 'select', 1)),
    line('rustic', 'no-select'),
  ])
  const { code, stdout, stderr } = await run()

  expect(code).toBe(0)
  expect(stdout).toContain('| cases | clarify-kit | model selects | model suggests | perfect model |')
  expect(stdout).toContain('| wrong picks | 8 | 0.0% | 12.5% | 0.0% | 0.0% |')
  expect(stdout).toContain('| picks right at once | 7 | 14.3% | 71.4% | 14.3% | 100.0% |')
  expect(stdout).toContain('Calls per reply: 0.88.')
  expect(stdout).toMatch(/Unusable answers: 1\. Failed: 1\. .*Overloaded/)
  expect(stdout).toContain(
    'adds 4 right picks and 1 wrong ones. Only suggesting, it adds 4 right suggestions and 1 wrong',
  )
  expect(stdout).toMatch(/Advice: let it only suggest.*\n$/)
  expect(stderr).toContain('Call 7 of 7')
  expect(provider.requests).toHaveLength(1 + 7)
  expect(provider.requests.at(-1)).toMatchObject({
    body: { model: 'tiny', temperature: 0 },
    headers: { authorization: 'Bearer test-key' },
  })
})

test('stops when the provider goes down, and goes on from there', async () => {
  const downAfterOne = (request) => (hints.indexOf(replyOf(request)) > 0 ? { status: 503, text: 'Down' } : CEDAR)
  const lines = hints.map((hint) => line(hint, 'select', 1))
  const { provider, folder, run } = await setup(downAfterOne, lines)
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('again to go on') })

  appendFileSync(join(folder, 'model-answers.jsonl'), '\n{"key":"cut off by a kil')
  provider.reset(CEDAR)
  const { stdout } = await run('--limit', '5')
  expect(provider.requests.slice(1).map(replyOf)).toEqual(hints.slice(1, 5))
  expect(stdout).toContain('Calls to tiny: 5, of which 1 were kept')
})

test('finds the settings that a reasoning model takes', async () => {
  const strict = ({ body }) => ('temperature' in body || 'max_tokens' in body ? { status: 400 } : CEDAR)
  const { stdout } = await (await setup(strict, [line('conifer', 'select', 1)])).run()
  expect(stdout).toContain('{"maxOutputTokens":null}')
  expect(stdout).toContain('Failed: 0.')
})

test('stops at once when the provider refuses, and does not print the key', async () => {
  const { provider, run } = await setup({ status: 401, text: 'Incorrect key: test-key' }, [line('x', 'select', 1)])
  expect(await run()).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('Incorrect key: [key]') })
  expect(provider.requests).toHaveLength(1)
})

test('does not write its answers into some other file', async () => {
  const { run } = await setup(CEDAR, [line('conifer', 'select', 1)])
  expect(await run('--answers', 'logs/a.jsonl')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not a file'),
  })
})

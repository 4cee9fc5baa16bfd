import { expect, test, vi } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { askCodexApproval } from '.'

const ids = { threadId: 't', turnId: 'u', itemId: 'i', reason: null, networkApprovalContext: null }
const command = { ...ids, command: 'rm -r "old build"', cwd: '/app' }
const change = { ...ids, changes: [{ path: '/app/a.ts', kind: { type: 'update' }, diff: '-one\n+two' }] }
const few = { ...command, availableDecisions: ['accept', 'cancel'] }

test.each([
  ['yes', command, 'accept'],
  ['always', command, 'acceptForSession'],
  ['no', command, 'decline'],
  ['yes', change, 'accept'],
  ['no', few, 'cancel'],
])('%j to %j is %s', async (text, params, decision) => {
  const store = createClarificationStore()
  const response = askCodexApproval(store, params)
  await store.getState().reply(text)
  expect(await response).toEqual({ decision })
})

test.each([
  [command, ['rm -r "old build"', '/app'], 3],
  [change, ['/app/a.ts', 'update', '-one\n+two'], 3],
  [{ ...ids, networkApprovalContext: { host: 'pkg.example', protocol: 'https' } }, ['pkg.example'], 3],
  [{ ...few, additionalPermissions: { network: { enabled: true } } }, ['network'], 2],
])('the card for %j shows all that it grants, and only what Codex offers', (params, parts, count) => {
  const store = createClarificationStore()
  void askCodexApproval(store, params)
  const { details, options } = store.getState().question
  for (const part of parts) expect(details).toContain(part)
  expect(options).toHaveLength(count)
})

test('the words of a denial are forwarded, and a signal cancels', async () => {
  const onForward = vi.fn()
  const store = createClarificationStore({ onForward })
  const response = askCodexApproval(store, command)
  await store.getState().reply('no, move it to the trash instead')
  expect(await response).toEqual({ decision: 'decline' })
  expect(onForward).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('move it to the trash'))
  expect(await askCodexApproval(store, command, AbortSignal.abort())).toEqual({ decision: 'cancel' })
})

test('a request that does not say what would be done is not asked', async () => {
  await expect(askCodexApproval(createClarificationStore(), ids)).rejects.toThrow('no "command" and no "changes"')
})

test.each([
  [null, 'the request is not an object'],
  [{ ...command, availableDecisions: ['decline', 'cancel'] }, 'no "accept"'],
  [{ ...command, availableDecisions: ['acceptForSession', 'decline'] }, 'no "accept"'],
  [{ ...command, availableDecisions: 'acceptForSession' }, '"availableDecisions" of the request must be a list'],
  [{ ...command, reason: {} }, '"reason" of the request must be text'],
  [{ changes: [null] }, '"changes" of the request must be a list of objects'],
  [{ changes: [{}] }, 'a change has no "path"'],
  [{ changes: null }, 'no "command" and no "changes"'],
])('%j is not asked, and the error says why', async (params, cause) => {
  const store = createClarificationStore()
  await expect(askCodexApproval(store, params)).rejects.toThrow(cause)
  expect(store.getState().status).toBe('idle')
})

test('a request that ends unanswered gets a decision that Codex offers', async () => {
  const params = { ...command, availableDecisions: ['accept', 'decline'] }
  const response = askCodexApproval(createClarificationStore(), params, AbortSignal.abort())
  expect(await response).toEqual({ decision: 'decline' })
})

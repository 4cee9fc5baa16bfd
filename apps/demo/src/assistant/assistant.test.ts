import { describe as group, expect, test } from 'vitest'
import { itemById, ITEMS } from '../workspace/items'
import { apply, FRESH_WORKSPACE } from '../workspace/state'
import { describe, more, refine, respond } from './assistant'

const to = (request, referentId?) => respond(request, FRESH_WORKSPACE, itemById(referentId))
const idsOf = (answer) => answer.question?.options.map(({ id }) => id)
const task = (verb, itemId) => ({ type: 'do', task: { verb, itemId } })

group('a request that fits one page', () => {
  test.each([
    ['open the roadmap', 'roadmap'],
    ['hey, can u show me my profile pls', 'profile'],
    ['raodmap', 'roadmap'],
    ['Links Panel E', 'links-e'],
    ['open sample 2', 'sample2'],
    ['open the workspace note', 'workspace-note'],
    ['switch to workspace 6', 'workspace-6'],
    ['open launch plan', 'launch-plan'],
  ])('%s opens it', (request, id) => expect(to(request)).toEqual(task('open', id)))

  test('every page can be opened by its title and topic', () => {
    for (const { id, title, topic } of ITEMS) expect(to(`open ${title}, the ${topic} one`)).toEqual(task('open', id))
  })

  test('finding it does not open it, and "it" then does', () => {
    expect(to('where is the roadmap?')).toMatchObject({ type: 'say', message: { itemId: 'roadmap' } })
    expect(to('open it', 'roadmap')).toEqual(task('open', 'roadmap'))
  })

  test.each(['star the first one', 'open the other one', 'delete them', 'ok'])(
    '%s does not act on the last page',
    (request) => expect(to(request, 'roadmap').type).toBe('say'),
  )

  test('a match by content alone is offered, not opened', () => {
    expect(idsOf(to('open the battery one'))).toEqual(['pre-launch'])
  })

  test.each(["don't open the roadmap", 'rename the roadmap', 'never star the roadmap'])('%s does nothing', (request) =>
    expect(to(request).type).toBe('say'),
  )
})

group('a request that fits several', () => {
  test.each([
    ['open links panel', ['links-d', 'links-e']],
    ['open workspace', ['workspace-doc', 'workspace-note']],
    ['switch workspace', ['workspace-2', 'workspace-6']],
    ['show my workspaces', ['workspace-2', 'workspace-6']],
    ['settings', ['account-settings', 'notification-settings']],
    ['open sample4', ['sample1', 'sample2', 'sample3']],
  ])('%s asks', (request, ids) => expect(idsOf(to(request))).toEqual(ids))

  test('starring takes several at once', () => expect(to('star the samples').question.multiple).toBe(true))

  test('a question about the list describes the option that it names, or all', () => {
    const { question } = to('open links panel')
    expect(describe('what is panel d?', question)).toBe('Links Panel D: Shortcuts for the design team.')
    expect(describe('how do they differ?', question).split('\n')).toHaveLength(2)
  })
})

group('after a list is turned down', () => {
  const { question } = to('open workspace')

  test('more results follow, and then end', () => {
    const next = more(question, FRESH_WORKSPACE)
    expect(idsOf(next)).toEqual(['workspace-2', 'workspace-6'])
    expect(more(next.question, FRESH_WORKSPACE).type).toBe('say')
  })

  test('a detail narrows the original request', () => {
    expect(refine('the research one', question, FRESH_WORKSPACE)).toEqual(task('open', 'workspace-6'))
  })

  test('a detail keeps the original verb', () => {
    expect(refine('the roadmap', to('star the samples').question, FRESH_WORKSPACE)).toEqual(task('star', 'roadmap'))
  })
})

group('deleting', () => {
  test('always asks first', () => {
    expect(to('delete the budget draft').question.options).toMatchObject([{ id: 'budget-draft', confirm: true }])
  })

  test('ignores a scope cue', () => expect(idsOf(to('delete sample2 from active'))).toEqual(['sample2']))

  test('a deleted page is named as such, and can be restored', () => {
    const workspace = apply(FRESH_WORKSPACE, { verb: 'delete', itemId: 'budget-draft' })
    expect(respond('open budget draft', workspace).message.content).toMatch(/in the trash/)
    expect(respond('undo', workspace)).toEqual(task('restore', 'budget-draft'))
  })
})

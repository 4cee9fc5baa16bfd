import type { Resolver } from 'clarify-kit'
import { describe, expect, test } from 'vitest'
import { after, startChat } from './testing'

describe('a reply with another action than its list’s', () => {
  test.each([
    ['delete the draft > let me see Budget draft > yes', 'open budget-draft'],
    ['delete the draft > show me the first one > yes', 'open budget-draft'],
    ['delete the draft > open Launch draft > yes > first', 'open launch-draft'],
    ['delete the draft > star Budget draft > yes', 'star budget-draft'],
    ['delete the draft > hmm, open the first one > second', 'open budget-draft'],
    ['star the samples > find sample2 > yes > open it', 'open sample2'],
    ['star the samples > open sample2', 'open sample2'],
    ['open links panel > star the second one', 'star links-e'],
    ['open links panel > bookmark panel d', 'star links-d'],
  ])('%s does only that', async (script, done) => expect((await after(script)).done()).toEqual([done]))

  test.each([
    ['star the samples > the first one in the list > yes', 'star sample1'],
    ['open links panel > the design one to share with the team > yes', 'open links-d'],
  ])('%s has no other action', async (script, done) => expect((await after(script)).done()).toEqual([done]))

  test('a no to the only page ends the request', async () => {
    const chat = await after('delete the roadmap > no > profile')
    expect([chat.done(), chat.asked()]).toEqual([['open profile'], null])
  })

  test('a yes deletes only after a question that says so', async () => {
    const chat = await after('delete the draft > budget')
    expect(chat.said()).toContain('Should I delete Budget draft?')
    await chat.say('yes')
    expect(chat.done()).toEqual(['delete budget-draft'])
  })
})

describe('after a change', () => {
  test.each(['also the launch draft', 'and Launch draft', 'launch draft too'])('"%s" adds to it', async (text) => {
    const chat = await after(`delete the draft > Budget draft > ${text}`)
    expect([chat.done(), chat.asked()]).toEqual([['delete budget-draft'], 'delete launch-draft'])
  })

  test.each(['second', 'the other one', 'Launch draft'])('"%s" neither deletes nor restores', async (text) => {
    const chat = await after(`delete the draft > Budget draft > ${text}`)
    expect(chat.app.getState().workspace.trashedIds).toEqual(['budget-draft'])
  })
})

describe('what comes with a reply', () => {
  test('a second request is done after the pick', async () => {
    expect((await after('open links panel > second, and star it')).done()).toEqual(['open links-e', 'star links-e'])
  })

  test('a detail that the app cannot follow is named', async () => {
    const chat = await after('open links panel > E in a new tab')
    expect(chat.done()).toEqual(['open links-e'])
    expect(chat.said()).toContain('I didn’t understand “in a new tab”')
  })

  test('a remark opens nothing, and the list stays', async () => {
    const chat = await after('open links panel > panel e is broken')
    expect([chat.done(), chat.asked()]).toEqual([[], 'open links-d links-e'])
    expect(chat.said()).toContain('I didn’t understand')
  })

  test('a question describes the option that it names', async () => {
    expect((await after('open links panel > what is panel d?')).said()).toContain('Shortcuts for the design team.')
  })

  const GUESSED = 'switch workspace > open the research one'

  test('the sentence behind a declined guess does not open what was declined', async () => {
    const chat = await after(GUESSED)
    expect(chat.store.getState().status).toBe('confirming')
    await chat.say('no')
    expect(chat.done()).toEqual([])
  })

  test('nor does it overrule a click on another option', async () => {
    const chat = await after(GUESSED)
    chat.store.getState().select('workspace-2')
    await chat.say('thanks')
    expect(chat.done()).toEqual(['open workspace-2'])
  })
})

describe('after a list is turned down', () => {
  test.each([
    ['open workspace > none of these > the research one', 'open workspace-6'],
    ['open workspace > none of these > show more > workspace 2', 'open workspace-2'],
    ['star the samples > none of these > the roadmap', 'star roadmap'],
    ['star the samples > none of these > open the roadmap', 'open roadmap'],
  ])('%s', async (script, done) => expect((await after(script)).done()).toEqual([done]))
})

test('a page that went to the trash since its list was shown is not opened', async () => {
  const chat = await after('open links panel > never mind > delete panel d > yes > back to the options > first')
  expect(chat.said()).toContain('Links Panel D is in the trash.')
  await chat.say('restore it')
  expect(chat.done()).toEqual(['delete links-d', 'restore links-d'])
})

test('"what did I just open?" knows of a page that was opened by hand', async () => {
  const chat = await after('open the roadmap')
  chat.app.run({ verb: 'open', itemIds: ['profile'] })
  await chat.say('what did I just open?')
  expect(chat.said()).toBe('You just opened Profile.')
})

describe('with a model that never answers', () => {
  const hangs: Resolver = () => new Promise(() => {})

  test.each([
    ['delete the draft', 'open links panel', 'the first one'],
    ['delete the draft', 'let me see the money one', 'the first one'],
    ['delete the draft', 'let me see Budget draft', 'yes'],
  ])('%s > %s > %s deletes nothing', async (...messages) => {
    const chat = startChat(hangs)
    for (const text of messages) {
      void chat.send(text)
      await new Promise((resolve) => setTimeout(resolve))
    }
    expect(chat.app.getState().workspace.trashedIds).toEqual([])
    expect(chat.asked() ?? '').not.toContain('delete')
  })
})

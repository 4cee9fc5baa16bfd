import type { Resolver } from 'clarify-kit'
import { describe, expect, test } from 'vitest'
import { trips } from '../workspace/content/trips'
import { itemById } from '../workspace/items'
import { after, startChat } from './testing'

describe('a reply with another action than its list’s', () => {
  test.each([
    ['delete the draft > let me see Budget draft > yes', 'open budget-draft'],
    ['delete the draft > show me the first one > yes', 'open budget-draft'],
    ['delete the draft > open Launch draft > yes > first', 'open launch-draft'],
    ['delete the draft > star Budget draft > yes', 'star budget-draft'],
    ['delete the draft > hmm, open the first one > second', 'open budget-draft'],
    ['star the samples > find sample2 > open it', 'open sample2'],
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

  test.each(['budget', 'first', 'Budget draft'])('a pick ("%s") deletes only after an approval', async (text) => {
    const chat = await after(`delete the draft > ${text}`)
    expect([chat.done(), chat.asked()]).toEqual([[], 'approve budget-draft'])
    await chat.say('yes')
    expect(chat.done()).toEqual(['delete budget-draft'])
  })
})

describe('an approval', () => {
  test('that is denied names the condition that it could not take', async () => {
    const chat = await after('delete the samples > 1 and 3 > only the first > no')
    expect([chat.done(), chat.said()]).toEqual([[], expect.stringContaining('“only the first”')])
  })

  test('gives way to a look at its page', async () => {
    expect((await after('delete the roadmap > ok wait > open it first')).done()).toEqual(['open roadmap'])
  })

  test.each(['yes', 'go ahead', 'delete it', 'delete the roadmap', 'yes, delete the roadmap'])(
    'takes "%s"',
    async (text) => {
      expect((await after(`delete the roadmap > ${text}`)).done()).toEqual(['delete roadmap'])
    },
  )

  test.each(['no', 'no, keep it', 'leave it alone', 'no I still need it', 'undo'])('ends at "%s"', async (text) => {
    const chat = await after(`star sample1 > delete the roadmap > ${text}`)
    expect([chat.done(), chat.asked()]).toEqual([['star sample1'], null])
    expect(chat.said()).toMatch(/^I haven’t deleted Roadmap\.( Okay.*)?$/)
  })

  test.each(['delete this page', 'delete the profile', 'yes, delete the profile', 'no, delete the profile'])(
    'is not allowed by "%s", which is about another page',
    async (text) => {
      const chat = await after(`open the profile > delete the roadmap > ${text}`)
      expect([chat.done(), chat.asked()]).toEqual([['open profile'], 'approve profile'])
    },
  )
})

test.each(['open links panel', 'star the samples', 'star the roadmp'])(
  '"undo" after "%s" leaves the step before',
  async (request) => {
    const chat = await after(`star the profile > ${request} > undo`)
    expect([chat.done(), chat.asked()]).toEqual([['star profile'], null])
  },
)

test('trips are picked by price', async () => {
  const { price } = itemById((await after('open a trip > the cheapest')).app.getState().workspace.openId)
  expect(price).toBe(Math.min(...trips.map((trip) => trip.price)))
})

test('a cue leads to a question, with no model', async () => {
  const chat = await after('open links panel > the one for programmers')
  expect([chat.done(), chat.said()]).toEqual([[], expect.stringContaining('Did you mean Links Panel E')])
  await chat.say('yes')
  expect(chat.done()).toEqual(['open links-e'])
})

test.each([
  ['delete the roadmap', 'delete it'],
  ['delete the roadmap', 'yes, delete this one'],
  ['star the roadmp', 'star it'],
])('after "%s" and a page opened by hand, "%s" leaves the roadmap alone', async (request, reply) => {
  const chat = await after(request)
  chat.app.run({ verb: 'open', itemIds: ['profile'] })
  await chat.say(reply)
  expect(chat.done().join()).not.toContain('roadmap')
})

describe('the form', () => {
  const shares = (chat) => chat.app.getState().workspace.shares

  test('shares nothing before its review is sent, and can be undone', async () => {
    const chat = await after('share the roadmap > design and research > just view > Have a look')
    expect([chat.store.getState().status, shares(chat)]).toEqual(['reviewing', {}])
    await chat.say('change access to edit > send')
    expect(shares(chat)).toEqual({ roadmap: 'Design and Research, who can edit: “Have a look”' })
    await chat.say('undo')
    expect(shares(chat)).toEqual({})
  })

  test('takes answers from the request', async () => {
    const chat = await after('open the roadmap > share with engineering, to comment > skip > send')
    expect(shares(chat)).toEqual({ roadmap: 'Engineering, who can comment' })
  })

  test('for another page starts afresh', async () => {
    const chat = await after(
      'share the roadmap > design > view > skip > share the profile > research > edit > skip > send',
    )
    expect(shares(chat)).toEqual({ profile: 'Research, who can edit' })
  })

  test.each([
    'actually the roadmap',
    'design > no, I meant the roadmap > yes',
    'design > view > skip > sorry, the roadmap',
  ])('moves to the page that "%s" names', async (script) => {
    const chat = await after(`share the budget > ${script} > research > edit > skip > send`)
    expect(shares(chat)).toEqual({ roadmap: 'Research, who can edit' })
  })

  test('takes no answer or message for another page', async () => {
    const chat = await after('share the budget > actually design > view > sorry, the roadmap > send')
    expect(Object.keys(shares(chat))).toEqual(['budget-draft'])
  })

  test('says that it cannot take a person from the request', async () => {
    expect((await after('share the roadmap with Design and Maya')).said()).toMatch(/maya.*not single people/)
  })

  test('does not answer a question about itself with the page’s summary', async () => {
    const chat = await after('share the roadmap > what can they do?')
    expect(chat.said()).toContain('I haven’t acted on “what can they do?”')
  })

  test('stays with its page while another is opened', async () => {
    const chat = await after('share the roadmap > design > show me my profile > view > skip > send')
    expect([chat.done(), Object.keys(shares(chat))]).toEqual([['open profile', 'share roadmap'], ['roadmap']])
  })
})

describe('after a change', () => {
  test.each(['also the launch draft', 'and Launch draft', 'launch draft too'])('"%s" adds to it', async (text) => {
    const chat = await after(`delete the draft > Budget draft > yes > ${text}`)
    expect([chat.done(), chat.asked()]).toEqual([['delete budget-draft'], 'approve launch-draft'])
  })

  test.each(['second', 'the other one', 'Launch draft'])('"%s" neither deletes nor restores', async (text) => {
    const chat = await after(`delete the draft > Budget draft > yes > ${text}`)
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
    expect(chat.said()).toContain('I haven’t acted on “in a new tab”')
  })

  test('words behind a declined guess leave "it" with the page that was picked', async () => {
    const chat = await after('open links panel > the one for programmers > the other one > star it')
    expect(chat.done()).toEqual(['open links-d', 'star links-d'])
  })

  test('a remark opens nothing, and the list stays', async () => {
    const chat = await after('open links panel > panel e is broken')
    expect([chat.done(), chat.asked()]).toEqual([[], 'open links-d links-e'])
    expect(chat.said()).toContain('I haven’t acted on')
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
    ['open workspace > none of these > workspace 2', 'open workspace-2'],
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
    expect(chat.asked() ?? '').not.toMatch(/delete|approve/)
  })
})

test('a model’s late answer leaves a page that was opened by hand', async () => {
  let answer
  const chat = startChat(() => new Promise((resolve) => (answer = resolve)))
  const sent = chat.send('open the one in the woods from active')
  await expect.poll(() => answer).toBeDefined()
  chat.app.run({ verb: 'open', itemIds: ['profile'] })
  answer({ decision: 'select', choiceId: 'sample2', confidence: 1 })
  await sent
  expect([chat.done(), chat.asked()]).toEqual([['open profile'], null])
})

import { describe, expect, test } from 'vitest'
import { trips } from '../workspace/content/trips'
import { ITEMS } from '../workspace/items'
import { after } from './testing'

type Row = [script: string, ...done: string[]]

const does = (rows: Row[]) =>
  test.each(rows)('%s', async (script, ...done) => expect((await after(script)).done()).toEqual(done))

const asks = (rows: [script: string, list: string][]) =>
  test.each(rows)('%s asks', async (script, list) => {
    const chat = await after(script)
    expect([chat.asked(), chat.done()]).toEqual([list, []])
  })

describe('a request for one page', () => {
  does([
    ['open the roadmap', 'open roadmap'],
    ['hey, can u show me my profile pls', 'open profile'],
    ['Links Panel E', 'open links-e'],
    ['open sample 2', 'open sample2'],
    ['open the workspace note', 'open workspace-note'],
    ['switch to workspace 6', 'open workspace-6'],
    ['where is the roadmap?'],
    ['where is the roadmap? > open it', 'open roadmap'],
    ['star yesterday’s trip', `star ${trips[1]?.id}`],
    ['open yesterday’s trip', `open ${trips[1]?.id}`],
  ])

  test.each(ITEMS.filter(({ date }) => !date))('$title opens by its title and topic', async ({ id, title, topic }) => {
    expect((await after(`open ${title}, the ${topic} one`)).done()).toEqual([`open ${id}`])
  })
})

describe('a request that is not certain', () => {
  asks([
    ['open links panel', 'open links-d links-e'],
    ['open workspace', 'open workspace-doc workspace-note'],
    ['switch workspace', 'open workspace-2 workspace-6'],
    ['show my workspaces', 'open workspace-2 workspace-6'],
    ['open sample4', 'open sample1 sample2 sample3'],
    ['open the battery one', 'open pre-launch'],
    ['star the roadmap, no wait, the launch plan', 'star roadmap launch-plan'],
    ['star the roadmap if it is ready', 'star roadmap'],
    ['star my email', 'star notification-settings'],
    ['open the profit', 'open profile'],
    ['delete the budget draft', 'approve budget-draft'],
    ['delete sample2 from active', 'approve sample2'],
  ])
})

describe('several pages, and exceptions', () => {
  does([
    ['star all samples but sample2', 'star sample1 sample3'],
    ['star every sample except the forest one', 'star sample1 sample3'],
    ['star all the samples apart from sample1 and sample3', 'star sample2'],
    ['star sample1 and sample2', 'star sample1 sample2'],
    ['star sample1, the roadmap & my profile', 'star sample1 roadmap profile'],
    ['star sample1, not sample2', 'star sample1'],
    ['open the roadmap not the profile', 'open roadmap'],
    ['star the roadmap and open the profile', 'star roadmap', 'open profile'],
    ['open the roadmap and star it', 'open roadmap', 'star roadmap'],
  ])
  asks([
    ['star the samples', 'star sample1 sample2 sample3'],
    ['star sample1 or sample2', 'star sample1 sample2'],
    ['star all samples but the long one', 'star sample1 sample2 sample3'],
    ['star all samples but not the first', 'star sample1 sample2 sample3'],
    ['delete all samples except sample1', 'approve sample2 sample3'],
    ['open sample1 and sample2', 'open sample1 sample2'],
  ])

  test('what has to wait for an answer is named', async () => {
    expect((await after('open links panel and star it')).said()).toContain('I haven’t done “star it”')
  })
})

describe('a phrase whose words would mislead', () => {
  const starred = ['remove the star', 'take the star off', 'remove it from my favorites', 'remove the roadmap’s star']
  does(starred.map((text) => [`star the roadmap > ${text}`, 'star roadmap', 'unstar roadmap']))

  const trashed = ['take it out of the trash', 'remove the roadmap from the trash', 'bring it back']
  does(trashed.map((text) => [`delete the roadmap > yes > ${text}`, 'delete roadmap', 'restore roadmap']))

  does([
    ['add the roadmap to my favorites', 'star roadmap'],
    ['give the roadmap a star', 'star roadmap'],
    ['star the roadmap > delete the star from the roadmap', 'star roadmap', 'unstar roadmap'],
    ['star the roadmap > delete it from my favorites', 'star roadmap', 'unstar roadmap'],
    ['star sample1 > star the roadmap too', 'star sample1', 'star roadmap'],
    ['open the roadmap > go to the home page', 'open roadmap', 'close roadmap'],
  ])
  asks([['move the roadmap to the trash', 'approve roadmap']])

  test.each([
    'empty the trash',
    'remove it from recent',
    'remove the dates from the roadmap',
    'delete the roadmap goal',
  ])('%s offers no delete', async (text) => expect((await after(`open the roadmap > ${text}`)).asked()).toBeNull())
})

describe('a negation is never skipped', () => {
  does([
    ["star the roadmap > I didn't mean that, undo"],
    ["star the roadmap > I didn't mean that undo it"],
    ["star the roadmap > no, that's not right. Undo"],
    ["don't open the roadmap, open the profile"],
    ["don't forget to star the roadmap", 'star roadmap'],
    ["open the profile > I don't want to lose the roadmap, star it", 'open profile'],
    ["I can't find the roadmap > open it", 'open roadmap'],
    ["don't open the roadmap"],
    ['never star the roadmap'],
    ['no need to star the roadmap'],
    ["star the roadmap > that's not what I wanted, undo"],
    ["star the roadmap > don't undo", 'star roadmap'],
    ["don't open or star the roadmap"],
  ])
})

describe('"it"', () => {
  does([
    ['open the roadmap > star the first one', 'open roadmap'],
    ['open the roadmap > star the other one', 'open roadmap'],
    ['open the roadmap > open the invoices > star it', 'open roadmap'],
    ['open the roadmap > open links panel > star it', 'open roadmap'],
    ['star sample1 and sample2 > unstar it', 'star sample1 sample2'],
    ['star the roadmap > open the profile > remove the star', 'star roadmap', 'open profile'],
  ])
})

describe('the page on screen', () => {
  does([
    ['open the profile > find the roadmap > star this page', 'open profile', 'star profile'],
    ['open the roadmap > star the note', 'open roadmap'],
    ['open the roadmap > star this note', 'open roadmap'],
    ['open the profile > star the samples > star this page', 'open profile', 'star profile'],
    ['open the profile > star the roadmap > unstar it', 'open profile', 'star roadmap', 'unstar roadmap'],
  ])

  test('"it" asks where another page was spoken of', async () => {
    expect((await after('open the profile > find the roadmap > star it')).asked()).toBe('star roadmap profile')
  })

  test.each([
    ['open the roadmap > open the profile > star it > go back', 'roadmap'],
    ['open the roadmap > open the profile > go back > go back', null],
    ['open the roadmap > open links panel > first > go back', 'roadmap'],
    ['open sample1 > open the roadmap > open the profile > delete the roadmap > yes > go back', 'sample1'],
    ['star sample1 and the roadmap > show my starred pages > roadmap', 'roadmap'],
  ])('%s', async (script, openId) => expect((await after(script)).app.getState().workspace.openId).toBe(openId))
})

describe('undo takes back the last step, and no other', () => {
  does([
    ['delete the roadmap > yes > star sample1 > undo', 'delete roadmap'],
    ['delete the roadmap > yes > open sample1 > undo', 'delete roadmap'],
    ['star sample1 > star all samples > undo', 'star sample1'],
    ['star sample1 > star sample2 > undo > undo'],
    ['star sample1 > star sample2 > undo sample1', 'star sample1', 'star sample2'],
  ])

  test('also one that was made by hand', async () => {
    const chat = await after('star sample1')
    chat.app.run({ verb: 'star', itemIds: ['roadmap'] })
    await chat.say('undo')
    expect(chat.said()).toBe('Unstarred Roadmap.')
    expect(chat.app.getState().workspace.starredIds).toEqual(['sample1'])
  })
})

test('a look in the trash says what is there', async () => {
  expect((await after('delete sample1 > yes > what’s in the trash?')).said()).toContain('In the trash: sample1.')
})

test('a pasted page is no request', async () => {
  const chat = await after('star the roadmap. '.repeat(500))
  expect([chat.done(), chat.said()]).toEqual([[], expect.stringContaining('too long')])
})

test.each([
  ['asdf', 'I didn’t understand “asdf”'],
  ['I love hiking in the forest with my dog', 'I didn’t understand'],
  ['the day before', 'I didn’t understand'],
  ['rename the roadmap', 'I can’t do that'],
  ['open the invoices', 'I couldn’t find anything for “the invoices”'],
  ['if it is ready, star the roadmap', 'I did nothing'],
  ['star the roadmap, star the profile instead', 'I did nothing'],
  ['did you star the roadmap?', 'I didn’t understand'],
  ['how does this work?', 'clarify-kit'],
  ['how do I delete a page?', 'delete the roadmap'],
  ['unshare the roadmap', 'I can’t do that'],
  ['summarize the roadmap', 'Roadmap, in Docs'],
  ['star this page', 'No page is open'],
  ['show my starred pages', 'No page has a star'],
  ['go back', 'no earlier page'],
  ['undo', 'nothing to undo'],
])('%s does nothing, and says so', async (text, words) => {
  const chat = await after(text)
  expect([chat.done(), chat.asked()]).toEqual([[], null])
  expect(chat.said()).toContain(words)
})

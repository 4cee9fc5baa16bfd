import { expect, test } from './demo'

test('a hesitation, a refusal, a pick, "the other one" and a topic change', async ({ demo, page }) => {
  await demo.say('open links panel')
  await expect(demo.lastMessage).toContainText('Which one do you mean?')
  await expect(demo.lists.getByRole('button')).toHaveText([/Links Panel D/, /Links Panel E/])

  await demo.say('hmm')
  await expect(demo.lastMessage).toContainText('No rush.')
  await expect(demo.field('hesitations')).toHaveText('1')

  await demo.say('not that')
  await expect(demo.lastMessage).toContainText('Okay, not that one.')
  await expect(demo.field('attempts')).toHaveText('0')
  await expect(demo.lists).toHaveCount(1)
  await expect(demo.lastMessage.getByRole('button', { disabled: false })).toHaveCount(2)
  await expect(demo.title).toHaveText('Trail app')

  await demo.say('the second one')
  await expect(demo.title).toHaveText('Links Panel E')
  await expect(demo.field('status')).toHaveText('selected')
  await expect(demo.field('provenance')).toHaveText('deterministic')

  await demo.say('the other one')
  await expect(demo.title).toHaveText('Links Panel D')

  await demo.say('open workspace', 'show me my profile')
  await expect(demo.title).toHaveText('Profile')
  await expect(demo.field('kind')).toHaveText('new-topic')
  await expect(page.getByRole('list', { name: 'Events' })).toContainText('clarification_offmenu_reroute')
})

test('an old list stays as spent pills that do nothing', async ({ demo }) => {
  await demo.say('open links panel', 'never mind', 'open settings')
  const old = demo.lists.first().getByRole('button', { name: 'Links Panel D' })
  await expect(old).toHaveAttribute('aria-disabled', 'true')
  await old.click({ force: true })

  await demo.say('hmm')
  await expect(demo.title).toHaveText('Trail app')
  await expect(demo.pill('Account settings')).toBeEnabled()
})

test('a double click picks once', async ({ demo }) => {
  await demo.say('open links panel')
  await demo.pill('Links Panel D').dblclick()
  await expect(demo.title).toHaveText('Links Panel D')
  await expect(demo.log.getByText(/^Opened/)).toHaveText(['Opened Links Panel D.'])
})

test('a double click on a suggestion sends one message', async ({ demo, page }) => {
  await page.getByRole('button', { name: 'open links panel' }).dblclick()
  await expect(demo.lists).toHaveCount(1)
  await expect(demo.log.locator('[data-from="user"]')).toHaveCount(1)
})

test('what a reply asks for beyond its exit is still done', async ({ demo }) => {
  await demo.say('open links panel', 'never mind, show me the roadmap')
  await expect(demo.title).toHaveText('Roadmap')
})

test('a question about the options is answered, and the list stays open', async ({ demo }) => {
  await demo.say('open links panel', 'how do they differ?')
  await expect(demo.lastMessage).toContainText('Shortcuts for the engineering team.')
  await demo.say('second')
  await expect(demo.title).toHaveText('Links Panel E')
})

test('after "none of these", a detail narrows the original request', async ({ demo }) => {
  await demo.say('open workspace', 'none of these', 'the research one')
  await expect(demo.field('kind')).toHaveText('detail')
  await expect(demo.title).toHaveText('Workspace 6')
})

test('a run of misses ends, and the last one is searched for', async ({ demo }) => {
  await demo.say('open links panel', 'zzz', 'qqq', 'xxx')
  await expect(demo.pill('Start over')).toBeVisible()
  await demo.say('roadmap')
  await expect(demo.field('kind')).toHaveText('give-up')
  await expect(demo.title).toHaveText('Roadmap')
})

test('asking to see a page that is up for deletion opens it', async ({ demo, page }) => {
  await demo.say('delete the draft', 'let me see Budget draft', 'yes')
  await expect(demo.title).toHaveText('Budget draft')
  await expect(page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'draft' })).toHaveCount(2)
})

test('the inspector says why a reply was read as it was', async ({ demo }) => {
  await demo.say('open links panel', 'panel e is broken')
  await expect(demo.field('why')).toContainText('names an option without choosing it')
  await demo.say('the second one')
  await expect(demo.field('why')).toContainText('has a position in the list')
})

test('what is done by hand is known to the chat', async ({ demo, page }) => {
  await demo.say('open the roadmap')
  await page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'Profile' }).click()
  await demo.say('what did I just open?')
  await expect(demo.lastMessage).toContainText('You just opened Profile.')

  const star = page.getByRole('button', { name: 'Star', exact: true })
  await star.click()
  await demo.say('undo')
  await expect(star).toHaveAttribute('aria-pressed', 'false')
})

test('several are picked at once, by typing or with Done', async ({ demo, page }) => {
  const starred = page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'starred' })
  await demo.say('star the samples', 'all but the second', 'done')
  await expect(starred).toHaveText(['sample1', 'sample3'])

  await demo.say('unstar the samples')
  await demo.pill('sample3').click()
  await demo.pill('Done').click()
  await expect(starred).toHaveText(['sample1'])
})

test('the gate asks what a first "it" is, and lets it through after a result', async ({ demo }) => {
  await demo.say('open it')
  await expect(demo.field('gate')).toHaveText('CLARIFY')
  await expect(demo.lastMessage).toContainText('?')

  await demo.say('find the roadmap')
  await expect(demo.title).toHaveText('Trail app')
  await demo.say('open it')
  await expect(demo.field('gate')).toHaveText('PROCEED')
  await expect(demo.title).toHaveText('Roadmap')
})

test('"it" is the page that was last opened by hand', async ({ demo, page }) => {
  await page.getByRole('region', { name: 'Recent' }).getByRole('button', { name: 'sample3' }).click()
  await demo.say('star it')
  await expect(demo.lastMessage).toContainText('Starred sample3.')
})

test('another action on an option is done in place of the pick', async ({ demo }) => {
  await demo.say('open links panel', 'star panel d')
  await expect(demo.lastMessage).toContainText('Starred Links Panel D.')
  await expect(demo.title).toHaveText('Trail app')
})

test('questions about the chat are answered from it', async ({ demo }) => {
  await demo.say('open links panel', 'is Links Panel F in the list?')
  await expect(demo.lastMessage).toContainText('No, only Links Panel D and Links Panel E.')

  await demo.say('first', 'what did you just open?')
  await expect(demo.lastMessage).toContainText('You just opened Links Panel D.')

  await demo.say('open the invoices', 'what went wrong?')
  await expect(demo.field('kind')).toHaveText('answer')
  await expect(demo.lastMessage).toContainText('couldn’t find anything for “the invoices”')
})

test('a scope cue picks from the Recent widget, or shows its items', async ({ demo }) => {
  await demo.say('sample2 from active')
  await expect(demo.title).toHaveText('sample2')

  await demo.say('i want you to open the sample from active')
  await expect(demo.field('rule')).toHaveText('scope_cue_widget_grounding_clarifier')
  await expect(demo.lists.last().getByRole('button')).toHaveText([/sample2/, /sample1/, /sample3/])
  await demo.pill('sample3').click()
  await expect(demo.title).toHaveText('sample3')
})

test('"how does this work?" is answered', async ({ demo, page }) => {
  await page.getByRole('button', { name: 'how does this work?' }).click()
  await expect(demo.lastMessage).toContainText('clarify-kit shows the options and reads your reply')
})

test('"this page" is the one on screen, and "go back" leaves it', async ({ demo, page }) => {
  await demo.say('open sample1')
  await page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'Profile' }).click()
  await demo.say('where is the roadmap?', 'star this page', 'go back')
  await expect(demo.title).toHaveText('sample1')
  await demo.say('show my starred pages')
  await expect(demo.log).toContainText('You have starred Profile.')
})

test('a description is understood with nothing switched on', async ({ demo, page }) => {
  await demo.say('open links panel')
  await page.getByRole('button', { name: 'the one for programmers' }).click()
  await expect(demo.lastMessage).toContainText('Did you mean Links Panel E')
  await demo.say('yes')
  await expect(demo.title).toHaveText('Links Panel E')
})

test('markup in a message stays text', async ({ demo }) => {
  await demo.say('<b>bold</b>')
  await expect(demo.log.getByText('<b>bold</b>', { exact: true })).toBeVisible()
})

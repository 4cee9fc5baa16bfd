import { expect, test } from './demo'

test('a reload in mid-question keeps the list and the counters', async ({ demo }) => {
  await demo.say('open links panel', 'hmm')
  await demo.reload()
  await expect(demo.lastMessage).toContainText('No rush.')
  await expect(demo.field('hesitations')).toHaveText('1')

  await demo.say('the second one')
  await expect(demo.title).toHaveText('Links Panel E')
})

test('an answered list is read-only after a reload, and nothing is done again', async ({ demo }) => {
  await demo.say('open links panel', 'second', 'open the roadmap')
  await demo.reload()
  await expect(demo.pill('Links Panel E')).toHaveAttribute('data-selected')
  await expect(demo.pill('Links Panel D')).toBeDisabled()
  await expect(demo.log.getByText(/^Opened/)).toHaveText(['Opened Links Panel E.', 'Opened Roadmap.'])
  await expect(demo.title).toHaveText('Roadmap')
})

test('a reset forgets the chat, also after a reload', async ({ demo, page }) => {
  await demo.say('open links panel')
  await page.getByRole('button', { name: 'Reset demo' }).click()
  await demo.reload()
  await expect(demo.log).toBeEmpty()
  await expect(demo.field('status')).toHaveText('idle')
})

const damage = {
  'cut-off JSON': (json) => json.slice(0, 50),
  'a message of the wrong shape': (json) => JSON.stringify({ ...JSON.parse(json), messages: [{ content: {} }] }),
  'a broken session': (json) => JSON.stringify({ ...JSON.parse(json), session: 7 }),
}

for (const [name, spoil] of Object.entries(damage)) {
  test(`the demo says so and works on after ${name} in storage`, async ({ demo, page }) => {
    await demo.say('open settings')
    const json = await page.evaluate(() => sessionStorage.getItem('clarify-kit-demo'))
    await page.evaluate((value) => sessionStorage.setItem('clarify-kit-demo', value), spoil(json))
    await demo.reload()
    await expect(demo.lastMessage).toContainText('couldn’t pick up where we left off')

    await demo.say('open links panel')
    await expect(demo.log.getByRole('button', { disabled: false })).toHaveText([/Links Panel D/, /Links Panel E/])
    await demo.say('first')
    await expect(demo.title).toHaveText('Links Panel D')
  })
}

test('the demo works where storage is blocked', async ({ demo, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
  })
  await demo.reload()
  await demo.say('open links panel', 'first')
  await expect(demo.title).toHaveText('Links Panel D')
})

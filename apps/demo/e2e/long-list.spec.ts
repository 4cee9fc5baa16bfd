import { expect, test } from './demo'

// The trips follow the browser's date. On this one, yesterday's was a Meadow ride.
test.use({ timezoneId: 'America/Los_Angeles' })
test.beforeEach(async ({ demo, page }) => {
  // It is already the next day in UTC.
  await page.clock.setFixedTime('2031-01-02T20:00:00-08:00')
  await demo.reload()
  await page.getByRole('button', { name: 'open a trip' }).click()
  await expect(demo.options).toHaveCount(6)
})

test('48 trips are narrowed in two steps, paged through, and picked from by "yesterday"', async ({ demo, page }) => {
  await expect(demo.lastMessage).toContainText('48')

  await demo.say('the meadow ones')
  await expect(demo.lastMessage).toContainText('16')
  await expect(demo.options).toHaveText(Array(6).fill(/Meadow/))

  await demo.say('the rides')
  await expect(demo.options).toHaveText(Array(6).fill(/Meadow ride/))
  const firstPage = await demo.options.allTextContents()
  const secondPage = [/Meadow ride.*Nov 26/, /Meadow ride.*Nov 20/]

  await test.step('by typing', async () => {
    await demo.say('more')
    await expect(demo.options).toHaveText(secondPage)
    await demo.say('go back')
    await expect(demo.options).toHaveText(firstPage)
  })

  await test.step('by mouse', async () => {
    await demo.control('more').click()
    await expect(demo.options).toHaveText(secondPage)
    await demo.control('previous').click()
    await expect(demo.options).toHaveText(firstPage)
  })

  await test.step('by keyboard', async () => {
    await demo.options.first().focus()
    for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight')
    await expect(demo.control('more')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(demo.options).toHaveText(secondPage)
    await expect(demo.lists.locator(':focus')).toHaveCount(1)
  })

  await demo.say('yesterday')
  await expect(demo.title).toHaveText('Meadow ride')
  await expect(page.getByRole('article')).toContainText('Wed, Jan 1')
  await expect(demo.field('why')).toContainText('date')
  await expect(demo.lists).toHaveCount(1)
})

test('a position counts what is on screen, also after a reload', async ({ demo, page }) => {
  await demo.control('more').click()
  await demo.reload()
  await expect(demo.options.first()).toContainText('Dec 27')
  await demo.say('the first one')
  await expect(page.getByRole('article')).toContainText('Fri, Dec 27')
})

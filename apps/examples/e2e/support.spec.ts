import { expect, test } from '@playwright/test'

const COMPLAINT = 'the blender from last week arrived damaged, just refund me'
const HANDED_OVER = 'I am passing you to a colleague'
const ORDERS = '**/api/orders?*'

const lastLine = (page) => page.getByRole('log').getByRole('article').last()
const pill = (page, name) => lastLine(page).getByRole('button', { name })
const expectSaid = (page, words) => expect(lastLine(page)).toContainText(words)
const busySign = (page) => page.locator('.busy')

async function send(page, text) {
  const composer = page.getByRole('textbox', { name: 'Message' })
  await composer.fill(text)
  await composer.press('Enter')
  await expect(page.getByRole('log').locator('[data-role=user]').last()).toHaveText(text)
}

async function type(page, ...replies) {
  for (const text of replies) {
    await send(page, text)
    await expect(busySign(page)).toHaveCount(0)
  }
}

/** Makes the API wait. The result fails what is waiting, and mends the API. */
async function stallOrders(page) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(ORDERS, (route) => released.then(() => route.fulfill({ status: 503 })), { times: 1 })
  return release
}

test.beforeEach(({ page }) => page.goto('/support', { waitUntil: 'networkidle' }))

test('the API has 200 orders in pages', async ({ request }) => {
  const last = await (await request.get('/api/orders?cursor=196')).json()
  expect([last.orders.length, last.cursor]).toEqual([4, undefined])
  expect((await request.get('/api/orders?cursor=next')).status()).toBe(400)
})

test('one sentence and a yes reach the review, and sending it leads to the pickup', async ({ page }) => {
  await type(page, COMPLAINT)
  await expectSaid(page, 'Did you mean Green blender?')
  await type(page, 'yes')
  await expectSaid(page, 'Ready to send?')
  await expect(lastLine(page).getByRole('button')).toContainText(['Green blender', 'Damaged', 'Refund', 'Send'])
  await type(page, 'send')
  await expect(page.getByRole('log')).toContainText('a refund for order #48978')
  await expectSaid(page, 'When can we pick it up?')
})

test('typing finds an order that was not loaded, and only offers it', async ({ page }) => {
  await type(page, 'I need help')
  await expect(pill(page, /tent/i)).toHaveCount(0)
  await type(page, 'the blue tent never arrived')
  await expectSaid(page, 'Did you mean Blue tent?')
  await type(page, 'yes', 'refund', 'send')
  await expectSaid(page, 'a refund for order #48355')
})

test('the first message finds orders that are not on the first page', async ({ page }) => {
  await type(page, 'my tent never arrived')
  for (const name of ['Black tent', 'Refund', 'Send']) await pill(page, name).click()
  await expectSaid(page, 'a refund for order #48075')
})

test('"Show more" loads pages, and an order on one can be clicked', async ({ page }) => {
  await type(page, 'I need help')
  await pill(page, 'Show more').click()
  await expect(pill(page, /toaster/i)).toBeVisible()
  await pill(page, 'Show more').click()
  for (const name of [/mirror/i, 'Wrong item', 'Replacement', 'Send']) await pill(page, name).click()
  await expect(page.getByRole('log')).toContainText('a replacement for order #48922')
})

// A week that runs into a new year.
for (const day of [28, 29, 30, 31, 32, 33, 34]) {
  const today = new Date(2026, 11, day, 15)
  test(`"Friday afternoon" books a slot on ${today.toDateString()}`, async ({ page }) => {
    await page.clock.setFixedTime(today)
    await type(page, 'book a pickup', 'Friday afternoon')
    await expectSaid(page, `Your pickup is booked: Fri, Jan ${day < 32 ? 1 : 8}, 1pm–5pm.`)
  })
}

test('a page that fails to load shows a busy sign, and then a retry', async ({ page }) => {
  await type(page, 'I need help')
  const fail = await stallOrders(page)
  await pill(page, 'Show more').click()
  await expect(busySign(page)).toBeVisible()
  await expect(lastLine(page).getByRole('group')).toHaveAttribute('aria-busy', 'true')
  fail()
  await expectSaid(page, "I couldn't load the options.")
  await expect(busySign(page)).toHaveCount(0)
  await pill(page, 'Try again').click()
  await expect(pill(page, /toaster/i)).toBeVisible()
})

test('a search that fails is tried again with its words', async ({ page }) => {
  await type(page, 'I need help')
  const fail = await stallOrders(page)
  fail()
  await type(page, 'the blue tent')
  await pill(page, 'Try again').click()
  await expectSaid(page, 'Did you mean Blue tent?')
})

test('a first load that fails keeps the complaint for a retry', async ({ page }) => {
  const fail = await stallOrders(page)
  await send(page, COMPLAINT)
  await expect(busySign(page)).toBeVisible()
  fail()
  await page.getByRole('button', { name: 'Retry' }).click()
  await expectSaid(page, 'Did you mean Green blender?')
})

async function expectHandedOver(page) {
  await expectSaid(page, HANDED_OVER)
  await expect(busySign(page)).toHaveCount(0)
  await expect(page.getByText(HANDED_OVER)).toHaveCount(1)
  await expect(page.locator('[data-pill]:not([aria-disabled])')).toHaveCount(0)
}

for (const [when, ...replies] of [
  ['at the start', 'human'],
  ['at the orders', 'I need help', 'human'],
  ['at search results', 'I need help', 'the tent', 'human'],
  ['at a later question', 'I need help', 'white lamp', 'can I talk to a human?'],
  ['at a suggestion', COMPLAINT, 'human'],
  ['at the review', COMPLAINT, 'yes', 'human'],
  ['at the slots', 'book a pickup', 'human'],
  ['beside an answer', 'I need help', 'the lamp is broken, get me a human'],
]) {
  test(`"human" reaches the host ${when}`, async ({ page }) => {
    await type(page, ...replies)
    await expectHandedOver(page)
  })
}

test('"human" reaches the host while the API is down', async ({ page }) => {
  await type(page, 'I need help')
  await page.route(ORDERS, (route) => route.abort())
  await type(page, 'human')
  await expectHandedOver(page)
})

test('leaving a form that has a note starts no other', async ({ page }) => {
  await type(page, 'I need help', 'the blue tent never arrived', 'yes', 'never mind', 'yes')
  await expect(page.locator('[data-pill]:not([aria-disabled])')).toHaveCount(0)
})

test("on a phone, the open question and the bot's last words are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 })
  for (const text of [
    'I need help',
    'the tent',
    'the grey one',
    'do you sell gift cards?',
    'broken',
    'refund',
    'send',
  ]) {
    await type(page, text)
    await expect(lastLine(page)).toBeInViewport({ ratio: 0.99 })
    if (text.endsWith('?')) await expect(page.getByText('Noted.')).toBeInViewport({ ratio: 0.99 })
  }
  await expect(page.getByText('Done: a refund')).toBeInViewport({ ratio: 0.99 })
  expect(await page.locator('html').evaluate((it) => it.scrollWidth)).toBe(375)
})

import { expect, test } from '@playwright/test'
import { questionsFor } from '../src/app/agent/script'

const [DATABASE, QUERIES, OLD_CODE, BRANCH, SERVER] = questionsFor(1).map(({ text }) => text)
const REVIEW = 'Ready to send?'

const pill = (page, name) => page.locator('[data-clarify=pills]').getByRole('button', { name })
const receipts = (page) => page.getByRole('log').locator('pre')
const prompt = (page) => page.getByRole('status')
const expectAsked = (page, question) => expect(prompt(page)).toContainText(question)

async function type(page, ...replies) {
  const composer = page.getByRole('textbox', { name: 'Message' })
  for (const text of replies) {
    await composer.fill(text)
    await composer.press('Enter')
    await expect(composer).toHaveValue('')
    await expect(page.locator('[data-pending]')).toHaveCount(0)
  }
}

/** The review shows these answers, and once it is sent the agent has them and no message besides, also after a reload. */
async function expectSentAsReviewed(page, result, send = () => type(page, 'send')) {
  await expectAsked(page, REVIEW)
  const rows = Object.entries(result).map(
    ([header, { answer = 'Skipped', note = '' }]) => new RegExp(`^\\s*${header}\\s*${answer}\\s*${note}$`),
  )
  await expect(page.locator('[data-review] [data-pill]:not([data-control])')).toHaveText(rows)
  await expect(receipts(page)).toHaveCount(0)
  await send()
  await expect(receipts(page)).toHaveCount(1)
  await page.reload()
  await expect(receipts(page)).toHaveCount(1)
  expect(JSON.parse(await receipts(page).innerText())).toEqual(result)
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(2)
}

const usual = {
  Database: { answer: 'SQLite' },
  Queries: { answer: 'Drizzle' },
  'Old code': { answer: 'Hide it' },
  Branch: { answer: 'notes-database' },
}

test.beforeEach(async ({ page }) => {
  await page.goto('/agent')
  await expectAsked(page, DATABASE)
})

test('the page says that it is scripted, and the pills have their descriptions and previews', async ({ page }) => {
  await expect(page.getByText('This agent is scripted')).toBeVisible()
  await expect(pill(page, 'Postgres')).toContainText('Takes many writers')
  await type(page, 'a')
  await expect(pill(page, 'Kysely')).toBeVisible()
  const heightOfPills = async () => (await page.locator('[data-clarify=pills]').last().boundingBox()).height
  const before = await heightOfPills()
  await pill(page, 'Kysely').focus()
  await expect(page.getByText("db.selectFrom('notes')")).toBeVisible()
  expect(await heightOfPills()).toBe(before)
})

test('a whole form: two at once, corrections, a skip, a field, a branch and a reload', async ({ page }) => {
  await type(page, 'SQLite with Prisma')
  await expectAsked(page, OLD_CODE)
  await type(page, '2. Kysely')
  await expectAsked(page, OLD_CODE)
  await type(page, 'skip this one')
  await expectAsked(page, BRANCH)
  await type(page, 'move-to-sql')
  await expectAsked(page, REVIEW)
  await type(page, 'change the database to Postgres')
  await expectAsked(page, SERVER)
  await type(page, 'the default')
  await expectAsked(page, REVIEW)
  await page.reload()
  await expectSentAsReviewed(page, {
    Database: { answer: 'Postgres' },
    Queries: { answer: 'Kysely' },
    'Old code': { skipped: true },
    Branch: { answer: 'move-to-sql' },
    Server: { answer: 'Docker' },
  })
})

test('a branch’s answer goes when the answer that led to it changes', async ({ page }) => {
  await type(page, '1b 2b 3a', 'the default', 'cloud', 'Database: SQLite')
  await expectSentAsReviewed(page, usual, () => pill(page, 'Send').dblclick())
})

test('an own answer and a note stay in view, and outlive a reload half way', async ({ page }) => {
  await type(page, 'MariaDB', 'B but keep the tests')
  await expectAsked(page, OLD_CODE)
  await page.reload()
  await expect(page.locator('[data-answer]')).toHaveText(['Database MariaDB', 'Queries Drizzle – keep the tests'])
  await type(page, 'your call', 'the default')
  const given = { Database: { answer: 'MariaDB' }, Queries: { answer: 'Drizzle', note: 'keep the tests' } }
  await expectSentAsReviewed(page, { ...usual, ...given })
})

test('progress, the review and a changed answer work by keyboard, and are announced', async ({ page }) => {
  async function tabTo(name) {
    for (let step = 0; step < 20; step++) {
      await page.keyboard.press('Shift+Tab')
      if (await pill(page, name).evaluate((it) => it === document.activeElement)) break
    }
    await expect(pill(page, name)).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(page.locator('body')).not.toBeFocused()
  }
  await tabTo('SQLite')
  await expectAsked(page, 'Question 2 of 4: Queries.')
  for (const name of ['Prisma', 'Hide it', 'notes-database']) await tabTo(name)
  await expectAsked(page, 'Queries Prisma')
  await tabTo('Queries')
  await expectAsked(page, QUERIES)
  await tabTo('Drizzle')
  await expectAsked(page, 'Queries Drizzle')
  await expectSentAsReviewed(page, usual, () => tabTo('Send'))
})

test('leaving asks first and sends no answers, and the agent can ask again', async ({ page }) => {
  await type(page, 'b', 'never mind')
  await expect(page.getByText('I got no answers')).toHaveCount(0)
  await type(page, 'yes')
  await expect(page.getByText('I got no answers')).toBeVisible()
  await page.getByRole('button', { name: 'Ask again' }).click()
  await type(page, '1a 2b 3a', 'the default')
  await expectSentAsReviewed(page, usual)
})

test('on a phone, the open question and the last words are on screen at every step', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 })
  const steps = [
    ['hmm', DATABASE],
    ['Postgres but keep the JSON files', QUERIES],
    ['how do they differ?', QUERIES],
    ['hmm', QUERIES],
    ['prisma', OLD_CODE],
    ['a', BRANCH],
    ['move-to-sql', SERVER],
    ['cloud', REVIEW],
    ['2. Kysely', REVIEW],
  ]
  await expect(prompt(page)).toBeInViewport({ ratio: 1 })
  for (const [text, question] of steps) {
    await type(page, text)
    await expectAsked(page, question)
    await expect(prompt(page)).toBeInViewport({ ratio: 1 })
    if (text.endsWith('?')) await expect(page.getByText('The question is still open.')).toBeInViewport({ ratio: 1 })
  }
})

test('nothing overflows at phone width', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  const overflows = () =>
    page.locator('html, .messages').evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth))
  for (const text of ['a', 'b', 'a', 'x'.repeat(40), 'send']) {
    await type(page, text)
    expect(await overflows()).toBe(false)
  }
})

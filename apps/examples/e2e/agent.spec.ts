import { expect, test } from '@playwright/test'
import { toolInput } from '../src/app/agent/script'

const [DATABASE, QUERIES, OLD_CODE] = toolInput.questions.map(({ question }) => question)
const answers = (database, queries, oldCode) => ({ [DATABASE]: database, [QUERIES]: queries, [OLD_CODE]: oldCode })

const pill = (page, name) => page.getByRole('button', { name })
const receipts = (page) => page.getByRole('log').locator('pre')
const expectAsked = (page, question) => expect(page.getByRole('status')).toContainText(question)

async function type(page, ...replies) {
  const composer = page.getByRole('textbox', { name: 'Message' })
  for (const text of replies) {
    await composer.fill(text)
    await composer.press('Enter')
    await expect(composer).toHaveValue('')
  }
}

/** The agent got one result, and no message besides. */
async function expectReceived(page, result) {
  await expect(receipts(page)).toHaveCount(1)
  expect(JSON.parse(await receipts(page).innerText())).toEqual(result)
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(2)
}

test.beforeEach(async ({ page }) => {
  await page.goto('/agent')
  await expectAsked(page, DATABASE)
})

test('the page says that it is scripted, and the pills have their descriptions', async ({ page }) => {
  await expect(page.getByText('This agent is scripted')).toBeVisible()
  await expect(pill(page, 'Postgres')).toContainText('Takes many writers')
})

test('"1a 2c" answers two, and a note comes with the third', async ({ page }) => {
  await type(page, '1a 2c')
  await expectAsked(page, OLD_CODE)
  await expect(receipts(page)).toHaveCount(0)
  await type(page, 'B but keep the tests', 'yes')
  await expectReceived(page, {
    answers: answers('SQLite (Recommended)', 'Plain SQL', 'Delete it'),
    annotations: { [OLD_CODE]: { notes: 'keep the tests' } },
  })
})

test('an own answer arrives whole, and "your call" takes the recommendation', async ({ page }) => {
  await type(page, 'MariaDB', 'your call')
  await pill(page, 'Delete it').click()
  await expectReceived(page, { answers: answers('MariaDB', 'Drizzle (Recommended)', 'Delete it') })
})

test('a correction changes the earlier answer, and does not answer the next question', async ({ page }) => {
  await type(page, 'a', 'sorry, I meant the third one')
  await expectAsked(page, QUERIES)
  await type(page, 'prisma', 'actually use Postgres', 'b')
  await expectReceived(page, { answers: answers('Postgres', 'Prisma', 'Delete it') })
})

test('going back works by keyboard', async ({ page }) => {
  await type(page, 'a')
  await page.locator('[data-control=back]').press('Enter')
  await expectAsked(page, DATABASE)
  await type(page, 'b', 'a', 'b')
  await expectReceived(page, { answers: answers('Postgres', 'Prisma', 'Delete it') })
})

test('a reload half way loses no answer, and one at the end sends none again', async ({ page }) => {
  await type(page, 'B but keep the tests', 'yes')
  await expectAsked(page, QUERIES)
  await page.reload()
  await expectAsked(page, QUERIES)
  await type(page, 'c', 'b')
  const result = {
    answers: answers('Postgres', 'Plain SQL', 'Delete it'),
    annotations: { [DATABASE]: { notes: 'keep the tests' } },
  }
  await expectReceived(page, result)
  await page.reload()
  await expectReceived(page, result)
})

test('leaving sends no answers, and the agent can ask again', async ({ page }) => {
  await type(page, 'a', 'never mind')
  await expect(page.getByText('I got no answers')).toBeVisible()
  await expect(receipts(page)).toHaveCount(0)
  await pill(page, 'Ask again').click()
  await type(page, '1b 2a 3b')
  await expectReceived(page, { answers: answers('Postgres', 'Prisma', 'Delete it') })
})

test('on a phone, the answer to a question about the options is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 })
  await type(page, 'how do they differ?')
  await expect(page.getByText('The question is still open.')).toBeInViewport()
  await expect(pill(page, 'MongoDB')).toBeEnabled()
})

test('nothing overflows at phone width', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  const overflows = () =>
    page.locator('html, .messages').evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth))
  expect(await overflows()).toBe(false)
  await type(page, '1a 2b 3a')
  expect(await overflows()).toBe(false)
})

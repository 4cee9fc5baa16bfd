import { join } from 'node:path'
import { expect, test } from '../e2e/demo'
import { FROM_FOLDER, FROM_HUB, MODELS_URL } from '../e2e/servers'
import { PARAPHRASES } from '../src/similarity/paraphrases'
import { itemById } from '../src/workspace/items'
import { FOLDER, ON_HUB } from './download'
import { serveFolder } from './folder'

let folder
test.beforeEach(async () => (folder = await serveFolder()))
test.afterEach(() => folder.close())

// With the page's clock stopped, a reply cannot time out on a busy machine.
test.beforeEach(async ({ demo, page }) => {
  await page.clock.install({ time: 0 })
  await demo.reload()
  await page.clock.pauseAt(3_600_000)
})

async function expectParaphraseUnderstood(demo) {
  await expect(demo.similarity.note).toContainText('Ready.')
  await demo.say('open links panel', 'the one for coders')
  await expect(demo.lastMessage).toContainText('Did you mean Links Panel E')
}

test('the switch shows progress, and then a paraphrase is a yes away', async ({ demo, page, context }) => {
  const origins = new Set()
  context.on('request', (request) => origins.add(new URL(request.url()).origin))
  const { toggle, progress, note } = demo.similarity
  folder.weights = 'held'
  await toggle.check()
  await expect.poll(async () => Number(await progress.getAttribute('value'))).toBeGreaterThan(40)

  // Half way through the download, the rules answer as ever.
  await demo.say('open links panel', 'the one for coders')
  await expect(demo.field('kind')).toHaveText('unclear')
  await expect(progress).toBeVisible()

  folder.release()
  await expect(note).toContainText('Ready.')
  await expect(progress).toBeHidden()
  await page.getByRole('button', { name: 'the one for coders' }).click()
  await expect(demo.lastMessage).toContainText('Did you mean Links Panel E')
  await expect(demo.field('provenance')).toHaveText('llm_influenced')
  await expect(demo.log.getByText(/^Opened/)).toHaveCount(0)
  await demo.say('yes')
  await expect(demo.title).toHaveText('Links Panel E')
  expect(origins).toEqual(new Set([FROM_FOLDER, new URL(MODELS_URL).origin]))
})

test('every paraphrase that the demo offers works, until the switch is off', async ({ demo, page }) => {
  await demo.similarity.toggle.check()
  await expect(demo.similarity.note).toContainText('Ready.')
  for (const { request, reply, itemId } of PARAPHRASES) {
    await demo.say(request)
    await page.getByRole('button', { name: reply }).click()
    await expect(demo.lastMessage).toContainText(`Did you mean ${itemById(itemId).title}`)
    await page.getByRole('button', { name: 'Reset demo' }).click()
  }

  await demo.similarity.toggle.uncheck()
  await expect.poll(() => page.workers()).toEqual([])
  await demo.say('open links panel', 'the one for coders')
  await expect(demo.field('kind')).toHaveText('unclear')
})

test('after a reload the switch is off, and the model needs no second download', async ({ demo }) => {
  await demo.similarity.toggle.check()
  await expect(demo.similarity.note).toContainText('Ready.')
  await demo.reload()
  await expect(demo.similarity.toggle).not.toBeChecked()
  folder.weights = 'cut'
  await demo.similarity.toggle.check()
  await expectParaphraseUnderstood(demo)
})

for (const fault of ['cut', 'login page']) {
  test(`after a failed download (${fault}), trying again works`, async ({ demo }) => {
    folder.weights = fault
    await demo.similarity.toggle.check()
    await expect(demo.similarity.note).toContainText(`The model could not be loaded from ${MODELS_URL}`)
    folder.weights = 'whole'
    await demo.similarity.retry.click()
    await expectParaphraseUnderstood(demo)
  })
}

test.describe('when the runtime fails to download', () => {
  test.use({ expectedErrors: /wasm|ArrayBuffer instantiation/ })

  test('trying again works', async ({ demo, context }) => {
    await context.route('**/*.wasm', (route) => route.abort())
    await demo.similarity.toggle.check()
    await expect(demo.similarity.note).toContainText('could not be loaded')
    await context.unrouteAll()
    await demo.similarity.retry.click()
    await expectParaphraseUnderstood(demo)
  })
})

test.describe('with no folder named', () => {
  test.use({ baseURL: FROM_HUB })

  test('the model comes from the hub', async ({ demo, context }) => {
    const headers = { 'access-control-allow-origin': '*' }
    await context.route(
      ({ origin }) => origin !== FROM_HUB,
      (route) => {
        const url = route.request().url()
        if (!url.startsWith(ON_HUB)) return route.abort()
        return route.fulfill({ path: join(FOLDER, url.slice(ON_HUB.length)), headers })
      },
    )
    await demo.similarity.toggle.check()
    await expectParaphraseUnderstood(demo)
  })
})

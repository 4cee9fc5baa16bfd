// These need no model: the folder that the server names is empty. Those with the real one are in ../e2e-model.
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './demo'
import { MODEL_OFF } from './servers'

/** Whether a response has any of Transformers.js, the runtime or the model. */
async function isOfModel(response) {
  if (/Xenova|\.wasm/.test(response.url())) return true
  return /onnxruntime|all-MiniLM/.test(await response.text())
}

test('nothing of the model or its runtime is downloaded before the switch', async ({ demo, page, context }) => {
  const verdicts = []
  const origins = new Set()
  context.on('request', (request) => origins.add(new URL(request.url()).origin))
  context.on('response', (response) => verdicts.push(isOfModel(response)))
  await demo.reload()
  await demo.say('open links panel', 'the one for coders')
  await expect(demo.field('kind')).toHaveText('unclear')
  await expect(demo.similarity.toggle).not.toBeChecked()
  expect(await Promise.all(verdicts)).not.toContain(true)
  expect(page.workers()).toEqual([])

  // The same watch does see it afterwards.
  await demo.similarity.toggle.click()
  await expect(demo.similarity.retry).toBeVisible()
  expect(await Promise.allSettled(verdicts)).toContainEqual({ status: 'fulfilled', value: true })
  expect(origins).toEqual(new Set([MODEL_OFF]))
})

test('a failed download says so, leaves the chat working, and can be tried again', async ({ demo, page, context }) => {
  const { toggle, note, progress, retry } = demo.similarity
  await toggle.click()
  await expect(note).toHaveText(
    'The model could not be loaded from /no-models/. Check your connection. The chat works without it.',
  )
  await expect(toggle).not.toBeChecked()
  await expect(progress).toBeHidden()
  await expect.poll(() => page.workers()).toEqual([])
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  }

  await demo.say('open links panel', 'the second one')
  await expect(demo.title).toHaveText('Links Panel E')

  const asked = context.waitForEvent('request', (request) => request.url().includes('/no-models/Xenova/'))
  await retry.press('Enter')
  await expect(toggle).toBeFocused()
  await asked
  await expect(note).toContainText('could not be loaded')
})

test('a download that hangs holds up no reply, and the switch stops it', async ({ demo, page, context }) => {
  const { toggle, note, progress } = demo.similarity
  await context.route('**/no-models/**', () => {})
  const asked = context.waitForEvent('request', (request) => request.url().includes('/no-models/'))
  await toggle.check()
  await asked
  await demo.say('open links panel', 'the one for coders')
  await expect(demo.field('kind')).toHaveText('unclear')
  await expect(progress).toBeVisible()

  await toggle.uncheck()
  await expect(note).toContainText('Downloads a model')
  await expect.poll(() => page.workers()).toEqual([])
})

test('a download that stands still ends, and can be tried again', async ({ demo, page, context }) => {
  await page.clock.install()
  await context.route('**/no-models/**', () => {})
  const asked = context.waitForEvent('request', (request) => request.url().includes('/no-models/'))
  await demo.similarity.toggle.check()
  await asked
  await page.clock.fastForward(61_000)
  await expect(demo.similarity.retry).toBeVisible()
  await expect.poll(() => page.workers()).toEqual([])
})

for (const [part, pattern] of [
  ['the code that starts the worker', /The worker did not start/],
  ['the worker’s own code', /all-MiniLM/],
]) {
  test(`when ${part} fails to download, the demo says so and can try again`, async ({ page, context }) => {
    await page.goto('/')
    await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false')
    await context.route('**/_next/**', async (route) => {
      const response = await route.fetch()
      return pattern.test(await response.text()) ? route.abort() : route.fulfill({ response })
    })
    await page.getByRole('switch').click()
    await expect(page.getByText('The model could not be loaded')).toBeVisible()

    await context.unrouteAll({ behavior: 'wait' })
    const asked = context.waitForEvent('request', (request) => request.url().includes('/no-models/'))
    await page.getByRole('button', { name: 'Try again' }).click()
    await asked
  })
}

import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { expect, test } from './demo'
import { MODEL_OFF, MODEL_ON, PROVIDER_PORT } from './servers'

/** A reply that it takes a model to read. */
const HINT = 'the one for coders'
const PICK_E = { json: { decision: 'select', choiceId: 'links-e', confidence: 0.9 } }

let provider
test.beforeAll(async () => (provider = await startScriptedProvider(PICK_E, { port: PROVIDER_PORT })))
test.beforeEach(() => provider.reset(PICK_E))
test.afterAll(() => provider.close())

test.describe('with the flag on', () => {
  test.use({ baseURL: MODEL_ON })

  // With the page's clock stopped, a call cannot time out on a busy machine.
  test.beforeEach(async ({ demo, page }) => {
    await page.clock.install({ time: 0 })
    await demo.reload()
    await page.clock.pauseAt(3_600_000)
  })

  test('a reply goes through the route and the provider client to a pick', async ({ demo, page }) => {
    await expect(page.getByText('Model fallback on')).toBeVisible()
    await demo.say('open links panel', HINT, 'yes')
    await expect(demo.title).toHaveText('Links Panel E')
    await expect(demo.field('provenance')).toHaveText('llm_influenced')
    expect(provider.requests).toMatchObject([
      {
        lastText: expect.stringContaining(HINT),
        body: { model: 'scripted' },
        headers: { authorization: 'Bearer test-key' },
      },
    ])
    expect(await page.content()).not.toContain('test-key')
  })

  test('a click wins over a model call that is still out', async ({ demo, page }) => {
    provider.reset({ ...PICK_E, delayMs: 60_000 })
    await demo.say('open links panel')
    await demo.composer.fill(HINT)
    await demo.composer.press('Enter')
    await expect(page.getByRole('status')).toHaveText('Asking the model…')

    await demo.pill('Links Panel D').click()
    await expect(demo.field('pending')).toHaveText('false')
    await expect(demo.log.getByText(/^Opened/)).toHaveText(['Opened Links Panel D.'])
  })

  test('messages typed while the model is slow delete nothing', async ({ demo, page }) => {
    provider.reset({ ...PICK_E, delayMs: 60_000 })
    await demo.say('delete the draft')
    for (const text of ['open links panel', 'the first one']) {
      await demo.composer.fill(text)
      await demo.composer.press('Enter')
    }
    await expect(demo.pill('Links Panel E')).toBeEnabled()
    await expect(demo.field('pending')).toHaveText('false')
    await expect(page.getByRole('navigation', { name: 'Library' }).getByRole('button', { name: 'draft' })).toHaveCount(
      2,
    )
  })

  test('when the provider fails, the options are shown again', async ({ demo }) => {
    provider.reset({ status: 500, text: 'Scripted failure, as this test intends.' })
    await demo.say('open links panel', HINT)
    await expect(demo.lastMessage.getByRole('button', { name: 'Links Panel E' })).toBeEnabled()
    expect(provider.requests).toHaveLength(1)
  })
})

test('with the flag off no request is made, and the route calls no model', async ({ demo, page, request }) => {
  await expect(page.getByText('Model fallback off')).toBeVisible()
  const urls: string[] = []
  page.on('request', (sent) => urls.push(sent.url()))
  await demo.reload()
  await demo.say('open it', 'open links panel', HINT, 'how do they differ?', 'open the sample from active')
  expect(urls.filter((url) => url.includes('/api/') || !url.startsWith(MODEL_OFF))).toEqual([])

  await request.post('/api/clarify', {
    data: { task: 'choose', input: HINT, options: [{ id: 'links-e', label: 'E' }] },
  })
  expect(provider.requests).toEqual([])
})

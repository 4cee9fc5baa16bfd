import { expect, test } from '@playwright/test'
import { build, preview } from 'vite'

const vite = {
  root: 'e2e/vite',
  configFile: false,
  logLevel: 'error',
  build: { outDir: '../../node_modules/.vite-e2e' },
}
let server
test.beforeAll(async () => {
  await build({ ...vite, build: { ...vite.build, emptyOutDir: true } })
  server = await preview({ ...vite, preview: { host: '127.0.0.1', port: 0 } })
})
test.afterAll(() => server.close())

const ASKED = ['book a room', 'Three rooms are free.', /Which one/]

/** Opens the page. `onReader` decides what becomes of each request for the script that has the reader. */
async function open(page, url, onReader = (route, response) => route.fulfill({ response })) {
  await page.route('**/*.js*', async (route) => {
    const response = await route.fetch()
    const isReader = (await response.text()).includes('refused-one-of-two')
    await (isReader ? onReader(route, response) : route.fulfill({ response }))
  })
  await page.goto(url, { waitUntil: 'commit' })
  const composer = page.locator('[contenteditable]')
  // React leaves its own keys on an element that it has hydrated.
  await page.waitForFunction(() => Object.keys(document.querySelector('[contenteditable]') ?? {}).length)
  return {
    lines: page.locator('.cs-message p'),
    async say(text) {
      await composer.fill(text)
      await composer.press('Enter')
    },
  }
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }))

for (const [bundler, urlOf] of Object.entries({
  'Next.js': () => '/bubbles',
  Vite: () => server.resolvedUrls.local[0],
})) {
  test(`${bundler}: each line is a bubble of its own, in order with the host's`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 })
    const { lines, say } = await open(page, urlOf())
    await say('book a room')
    await expect(lines).toHaveText(ASKED)
    await say('hmm')
    await say('the second one, and email Dana')
    const typed = ['book a room', 'hmm', 'the second one, and email Dana']
    await expect(lines).toHaveText([
      ...ASKED,
      'hmm',
      /No rush/,
      typed[2],
      'Cedar room is yours.',
      'I got "email Dana".',
    ])
    await expect(page.locator('.cs-message--outgoing p')).toHaveText(typed)
    await expect(page.getByRole('button', { name: 'Cedar room' })).toHaveAttribute('data-selected')
    await page.screenshot({ path: test.info().outputPath('bubbles.png') })
  })

  test(`${bundler}: replies wait in order for a slow reader`, async ({ page }) => {
    let arrive
    const arrival = new Promise((resolve) => (arrive = resolve))
    const { lines, say } = await open(page, urlOf(), (route, response) =>
      arrival.then(() => route.fulfill({ response })),
    )
    await say('book a room')
    await expect(lines).toHaveText(ASKED)
    await say('second')
    await say('email Dana')
    await expect(lines).toHaveText([...ASKED, 'second', 'email Dana'])
    arrive()
    await expect(lines).toHaveText([...ASKED, 'second', 'email Dana', 'Cedar room is yours.', 'I got "email Dana".'])
  })

  test(`${bundler}: without the reader text is forwarded and pills work, and it is tried again`, async ({ page }) => {
    let isOffline = true
    const { lines, say } = await open(page, urlOf(), (route, response) =>
      isOffline ? route.abort() : route.fulfill({ response }),
    )
    await say('book a room')
    await expect(lines).toHaveText(ASKED)
    await say('second')
    await expect(lines.last()).toHaveText('I got "second".')
    await page.getByRole('button', { name: 'Maple room' }).click()
    await expect(lines.last()).toHaveText('Maple room is yours.')

    isOffline = false
    await say('the third one')
    await expect(lines.last()).toHaveText('Birch room is yours.')
  })
}

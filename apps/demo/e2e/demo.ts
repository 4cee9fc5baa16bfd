import { test as base, expect, type Page } from '@playwright/test'

function driver(page: Page) {
  const log = page.getByRole('log')
  const lists = log.locator('[data-clarify="pills"]')
  const composer = page.getByRole('textbox', { name: 'Message' })
  const loaded = () => expect(log).toHaveAttribute('aria-busy', 'false')
  return {
    log,
    composer,
    /** The title of the page on show. */
    title: page.getByRole('article').getByRole('heading', { level: 2 }),
    lastMessage: log.locator('[data-from]').last(),
    lists,
    pill: (name: string) => lists.last().getByRole('button', { name }),
    /** The last list's pills, without "Show more" and the like. */
    options: lists.last().locator('[data-pill]:not([data-control])'),
    control: (id: string) => lists.last().locator(`[data-control="${id}"]`),
    /** One of the inspector's values. */
    field: (name: string) => page.locator(`[data-field="${name}"]`),
    /** The switch for the model on the device, and what stands under it. */
    similarity: {
      toggle: page.getByRole('switch', { name: 'Understand paraphrases' }),
      note: page.locator('#similarity-note'),
      progress: page.getByRole('progressbar', { name: 'Loading the model' }),
      retry: page.getByRole('button', { name: 'Try again' }),
    },
    async open(url = '/') {
      await page.goto(url)
      await loaded()
    },
    async reload() {
      await page.reload()
      await loaded()
    },
    /** Types each message in turn, and waits for the assistant's answer to it. */
    async say(...messages: string[]) {
      for (const message of messages) {
        const before = await log.locator('[data-from]').count()
        await composer.fill(message)
        await composer.press('Enter')
        await expect(log.locator('[data-from]').nth(before + 1)).toHaveAttribute('data-from', 'assistant')
      }
    },
  }
}

/** Every test starts on the loaded demo, and fails on any error in the page, such as a hydration mismatch. */
export const test = base.extend<{ demo: ReturnType<typeof driver>; expectedErrors: RegExp | undefined }>({
  expectedErrors: [undefined, { option: true }],
  async demo({ page, expectedErrors }, run) {
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => {
      const isFailedRequest = /\/api\/clarify$|\/Xenova\/|\.wasm$/.test(message.location().url)
      if (message.type() === 'error' && !isFailedRequest) errors.push(message.text())
    })
    const demo = driver(page)
    await demo.open()
    await run(demo)
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([])
  },
})

export { expect }

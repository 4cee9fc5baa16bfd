import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './demo'

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations

test('the demo works by keyboard alone, and focus never falls to the body', async ({ demo, page }) => {
  const { keyboard } = page
  async function type(text) {
    await keyboard.type(text)
    await keyboard.press('Enter')
  }
  await keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Skip to the chat' })).toBeFocused()
  await keyboard.press('Enter')
  await expect(demo.composer).toBeFocused()

  // Focus that moves to nothing has no related target; focus lost with its element shows only in the next mutation.
  await page.evaluate(() => {
    window.focusLosses = 0
    addEventListener('focusout', (event) => event.relatedTarget ?? window.focusLosses++)
    const check = () => document.activeElement === document.body && window.focusLosses++
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true, attributes: true })
  })

  await type('open links panel')
  await expect(demo.lists).toHaveCount(1)
  await expect(demo.composer).toBeFocused()
  await keyboard.press('Shift+Tab')
  await expect(demo.pill('Links Panel E')).toBeFocused()
  await keyboard.press('ArrowLeft')
  await keyboard.press('Enter')
  await expect(demo.title).toHaveText('Links Panel D')
  await expect(demo.composer).toBeFocused()

  await type('star the samples')
  await expect(demo.pill('Done')).toBeVisible()
  for (const key of ['Shift+Tab', 'Home', 'Space', 'End', 'Enter']) await keyboard.press(key)
  await expect(demo.lastMessage).toContainText('Starred sample1.')
  await expect(demo.composer).toBeFocused()

  // Past Send to the first suggestion.
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key)
  await expect(demo.lastMessage).toContainText('Unstarred sample1.')
  await expect(demo.composer).toBeFocused()

  await page.getByRole('article').getByRole('button', { name: 'Roadmap' }).press('Enter')
  await expect(demo.title).toHaveText('Roadmap')
  await expect(demo.title).toBeFocused()
  expect(await page.evaluate(() => window.focusLosses)).toBe(0)
})

test("an IME's Enter sends nothing, and a later Enter sends once", async ({ demo }) => {
  await demo.say('open links panel')
  await demo.composer.fill('second')
  await demo.composer.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await demo.composer.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 })
  await expect(demo.composer).toHaveValue('second')
  await expect(demo.field('status')).toHaveText('asking')
  await expect(demo.field('attempts')).toHaveText('0')

  await demo.composer.press('Enter')
  await expect(demo.title).toHaveText('Links Panel E')
  await expect(demo.log.locator('[data-from="user"]')).toHaveText([/open links panel/, /second/])
})

test('a prompt is shown once, and only the log announces it', async ({ demo, page }) => {
  await demo.say('open links panel')
  await expect(page.getByText('Which one do you mean?')).toHaveCount(1)
  await expect(demo.log.locator('[aria-live], [role="status"]')).toHaveCount(0)
  await expect(demo.lists).toHaveAccessibleName('Which one do you mean?')
})

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme} mode`, async ({ demo, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    expect(await violations(page)).toEqual([])
    await demo.say('open links panel', 'second', 'open the invoices', 'star the samples')
    expect(await violations(page)).toEqual([])
    await demo.say('delete the roadmap', 'share the roadmap', 'design', 'view', 'skip')
    expect(await violations(page)).toEqual([])
  })
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true })

  test('nothing overflows sideways in any view', async ({ demo, page }) => {
    // The row of suggestions scrolls sideways on purpose.
    const overflowing = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('body *:not([aria-label="Things to try"] *)')]
          .filter((element) => element.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
          .map((element) => element.outerHTML.slice(0, 100)),
      )
    await demo.say(`open ${'long'.repeat(40)}`, 'share the roadmap', 'design', 'view', 'long'.repeat(40), 'send')
    await demo.say('delete the roadmap', 'open settings')
    await demo.pill('Notification settings').tap()
    expect(await overflowing()).toEqual([])
    expect(await violations(page)).toEqual([])

    await page.getByRole('button', { name: 'View Notification settings' }).tap()
    await expect(demo.title).toHaveText('Notification settings')
    expect(await overflowing()).toEqual([])

    await page.getByRole('button', { name: 'Inspector' }).tap()
    await expect(demo.field('status')).toBeVisible()
    expect(await overflowing()).toEqual([])
  })
})

import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { OptionPills, useClarificationSession } from 'clarify-kit'

const theme = readFileSync('node_modules/clarify-kit/dist/styles.css', 'utf8')

async function show(page, details) {
  const question = { id: 'q', details, options: [{ id: 'ok', label: 'OK' }] }
  const Card = () => createElement(OptionPills, { session: useClarificationSession(), question })
  await page.setContent(`<style>${theme}</style>${renderToString(createElement(Card))}`)
  return page.locator('[data-details]')
}

/** Nothing else of the box's content is drawn in the middle of its lower edge. */
function hasBar(box) {
  const { left, width, bottom } = box.getBoundingClientRect()
  return document.elementFromPoint(left + width / 2, bottom - 4) !== box
}

test('a bar shows only while the details go on below', async ({ page }) => {
  const box = await show(page, `ls${'\n'.repeat(25)}rm -r build`)
  expect(await box.evaluate(hasBar)).toBe(true)
  await box.evaluate((it) => it.scrollTo(0, it.scrollHeight))
  expect(await box.evaluate(hasBar)).toBe(false)
  expect(await (await show(page, 'ls')).evaluate(hasBar)).toBe(false)
})

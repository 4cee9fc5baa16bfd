// The stories' tests never render a docs page, so this opens each built one on a phone, in the dark.
import { readFileSync } from 'node:fs'
import { chromium } from 'playwright'
import { preview } from 'vite'

const WIDTH = 390
const { entries } = JSON.parse(readFileSync('storybook-static/index.json', 'utf8'))
const server = await preview({ configFile: false, build: { outDir: 'storybook-static' }, preview: { port: 0 } })
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH })
const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, colorScheme: 'dark' })

const look = () => ({
  width: document.documentElement.scrollWidth,
  grounds: [...document.querySelectorAll('.docblock-source')].map((code) => getComputedStyle(code).backgroundColor),
})

const faults = []
for (const { id } of Object.values(entries).filter(({ type }) => type === 'docs')) {
  await page.goto(`${server.resolvedUrls.local[0]}iframe.html?viewMode=docs&id=${id}`)
  await page.locator('.sbdocs-content h1').first().waitFor()
  const { width, grounds } = await page.evaluate(look)
  if (width > WIDTH) faults.push(`${id} is ${width} px wide on a screen of ${WIDTH}.`)
  if (grounds.includes('rgb(255, 255, 255)')) faults.push(`${id} has white code. Import Source from support/Source.`)
}

await Promise.all([browser.close(), server.close()])
console.log(faults.join('\n') || 'Every docs page fits a phone, and is dark in the dark.')
process.exitCode = faults.length ? 1 : 0

// Adds the built item to a copy of ./app, outside the checkout, as a user would.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '@playwright/test'
import { preview } from 'vite'

const ITEM = resolve('r/clarify.json')
const SHADCN = resolve('node_modules/.bin/shadcn')
const PACKAGES = [
  ...['react@19.3.1', 'react-dom@19.3.1', '@types/react@19.3.4', '@types/react-dom@19.3.0', 'typescript@5.9.3'],
  ...['vite@8.4.5', 'tailwindcss@4.3.5', '@tailwindcss/vite@4.3.5', 'clsx@2', 'tailwind-merge@3'],
]

let app, server
/** Stands in for shadcn's own registry, so the item is shown to need nothing from there. */
const emptyRegistry = createServer((_, response) => response.writeHead(404).end())

function run(command, args) {
  const env = { ...process.env, REGISTRY_URL: `http://127.0.0.1:${emptyRegistry.address().port}/r` }
  return promisify(execFile)(command, args, { cwd: app, env })
}

test.describe.configure({ mode: 'serial' })

test.beforeAll(async () => {
  await once(emptyRegistry.listen(0, '127.0.0.1'), 'listening')
  app = mkdtempSync(join(tmpdir(), 'clarify-kit-shadcn-'))
  cpSync('app', app, { recursive: true })
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }')
  const { stdout: tarball } = await run('npm', ['pack', resolve('../clarify-kit'), '--ignore-scripts', '--silent'])
  await run('npm', ['install', `./${tarball.trim()}`, ...PACKAGES, '--ignore-scripts', '--no-audit', '--no-fund'])
  await run(SHADCN, ['add', ITEM, '--yes', '--silent'])
  await run('npx', ['tsc'])
  await run('npx', ['vite', 'build'])
  server = await preview({ root: app, configFile: false, preview: { port: 0 } })
})

test.afterAll(async () => {
  await server?.close()
  emptyRegistry.close()
  rmSync(app, { recursive: true })
})

test('the item is as `npm run registry` builds it, and does not ask npm for the kit', async () => {
  await run(SHADCN, ['build', '--output', join(app, 'r'), '--cwd', resolve('.')])
  const item = JSON.parse(readFileSync(ITEM, 'utf8'))
  expect(item).toEqual(JSON.parse(readFileSync(join(app, 'r/clarify.json'), 'utf8')))
  expect(item.dependencies.join()).not.toContain('clarify-kit')
})

for (const [colorScheme, primary] of Object.entries({ light: 'rgb(26, 26, 64)', dark: 'rgb(220, 220, 245)' })) {
  test(`a list, an approval and a form work in the app's ${colorScheme} tokens`, async ({ page }) => {
    const pill = (name) => page.getByRole('button', { name })
    const result = page.locator('#result')

    async function type(text) {
      await page.getByRole('textbox').fill(text)
      await page.keyboard.press('Enter')
      await expect(page.getByRole('textbox')).toHaveValue('')
    }

    async function expectSound(name) {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) })
    }

    await page.emulateMedia({ colorScheme })
    await page.goto(server.resolvedUrls.local[0])
    await type('list')
    await expect(page.getByText('garden side')).toBeHidden()
    await pill('Maple').focus()
    await expect(page.getByText('garden side')).toBeVisible()
    await expectSound('list')
    await type('the second one')
    await expect(result).toHaveText('Picked Cedar')

    await type('approval')
    await expect(page.getByText('rm -r build/')).toBeVisible()
    await expect(pill('Allow')).toHaveCSS('opacity', '1')
    await expect(pill('Allow')).toBeEnabled()
    await expectSound('approval')
    await pill('Allow').click()
    await expect(result).toHaveText('Allowed')

    await type('form')
    await type('maple')
    await pill('Coffee').click()
    await expect(page.getByRole('definition')).toHaveText('Maple')
    await expectSound('form')
    await pill('Done').click()
    await expect(pill('Send')).toBeVisible()
    await page.mouse.move(0, 0)
    await expect(pill('Send')).toHaveCSS('background-color', primary)
    await expectSound('review')
    await type('send')
    await expect(result).toHaveText('Sent maple,Coffee')
  })
}

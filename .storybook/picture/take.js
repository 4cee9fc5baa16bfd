// Takes the README's picture: `npm run picture`.
import { join } from 'node:path'
import { chromium } from 'playwright'
import { createServer } from 'vite'
import { requireChromium } from '../../scripts/chromium.mjs'
import { LIBRARY, root } from '../../scripts/pnpm.mjs'

const REPLIES = {
  'A list': ['is Oak in the list?', 'the 2nd one', 'sorry, I meant birch'],
  'An approval': ['yes, but only if it is not in git', 'no'],
  'A form': ['Postgres with Prisma', 'actually make it Drizzle', 'send'],
}

requireChromium()
const source = join(root, LIBRARY, 'src')
const alias = { 'clarify-kit/styles.css': join(source, 'react/styles.css'), 'clarify-kit': join(source, 'index.ts') }
const server = await createServer({
  root: import.meta.dirname,
  resolve: { alias },
  server: { port: 0, fs: { allow: [root] } },
})
await server.listen()
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH })
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 800 }, deviceScaleFactor: 1.5 })
  await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' })
  for (const [name, replies] of Object.entries(REPLIES)) {
    const scene = page.getByRole('region', { name })
    for (const reply of replies) {
      await scene.getByRole('textbox').fill(reply)
      await page.keyboard.press('Enter')
      await scene.getByText(reply, { exact: true }).waitFor()
    }
    // It is there only if the replies have led to a result.
    await scene.locator('output').waitFor()
  }
  await page
    .locator('main')
    .screenshot({ path: join(root, 'docs/typed-replies.png'), animations: 'disabled', style: 'form { display: none }' })
} finally {
  await Promise.all([browser.close(), server.close()])
}

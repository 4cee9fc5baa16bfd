import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const OFF_PATH = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** The browser for the tests: CHROMIUM_PATH if it is set, else the first Chromium or Chrome that is installed. */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`)
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
  return CHROMIUM_PATH || [...onPath, ...OFF_PATH].find((file) => existsSync(file))
}

/** For a command that cannot do without it. What the command starts finds it in CHROMIUM_PATH. */
export function requireChromium() {
  const chromium = findChromium()
  if (!chromium) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.')
  process.env.CHROMIUM_PATH = chromium
}

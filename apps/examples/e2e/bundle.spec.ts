import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'

async function scriptsIn(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.js'))
  return (await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')))).join()
}

test('the built app has the tool on the server alone', async () => {
  const description = 'Ask the user when their request'
  expect((await scriptsIn('.next/server')).includes(description)).toBe(true)
  expect((await scriptsIn('.next/static')).includes(description)).toBe(false)
})

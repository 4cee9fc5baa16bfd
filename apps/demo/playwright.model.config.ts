import { defineConfig } from '@playwright/test'
import { FROM_FOLDER, FROM_HUB, MODELS_URL } from './e2e/servers'
import base, { serve } from './playwright.config'

/** The tests with the real embedding model. They are apart from the others because they need the hub once. */
export default defineConfig({
  ...base,
  testDir: 'e2e-model',
  globalSetup: './e2e-model/download.ts',
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: { ...base.use, baseURL: FROM_FOLDER },
  webServer: [serve(FROM_FOLDER, false, MODELS_URL), serve(FROM_HUB, false, '')],
})

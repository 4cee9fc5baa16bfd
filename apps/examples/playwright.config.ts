import { defineConfig } from '@playwright/test'

const APP_PORT = 4401
export const PROVIDER_PORT = 4402

export default defineConfig({
  testDir: 'e2e',
  // The app knows one provider address, and each test scripts it.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { baseURL: `http://localhost:${APP_PORT}`, launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
  webServer: {
    command: `next start --hostname localhost --port ${APP_PORT}`,
    port: APP_PORT,
    env: { MODEL_BASE_URL: `http://127.0.0.1:${PROVIDER_PORT}/v1`, MODEL_NAME: 'scripted', MODEL_API_KEY: '' },
  },
})

import { defineConfig } from '@playwright/test'
import { MODEL_ON, MODEL_OFF, PROVIDER_PORT } from './e2e/servers'

/** Serves the one build with the flag on or off. Variables set here win over a .env file. */
export const serve = (url: string, flag: boolean, modelsUrl = '/no-models/') => ({
  command: `node node_modules/next/dist/bin/next start --hostname 127.0.0.1 --port ${new URL(url).port}`,
  url,
  env: {
    CLARIFICATION_LLM_FALLBACK: String(flag),
    MODEL_BASE_URL: `http://127.0.0.1:${PROVIDER_PORT}/v1`,
    MODEL_NAME: 'scripted',
    MODEL_API_KEY: 'test-key',
    EMBEDDING_MODELS_URL: modelsUrl,
  },
})

export default defineConfig({
  testDir: 'e2e',
  // The tests share one scripted provider.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL: MODEL_OFF, launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
  webServer: [serve(MODEL_OFF, false), serve(MODEL_ON, true)],
})

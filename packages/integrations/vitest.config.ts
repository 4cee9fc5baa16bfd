import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    environment: 'jsdom',
    setupFiles: 'src/testing/setup.ts',
    // Queries by role are slow in jsdom, and each test runs a server too.
    testTimeout: 60_000,
    env: { COPILOTKIT_TELEMETRY_DISABLED: 'true', DO_NOT_TRACK: '1', LANGSMITH_TRACING: 'false' },
    // CopilotKit imports its style sheet, which Node alone cannot load.
    server: { deps: { inline: ['@copilotkit/react-core', 'streamdown'] } },
  },
})

import { defineConfig } from 'vitest/config'

const library = '../clarify-kit/src'

const recipes = {
  test: {
    name: 'recipes',
    include: ['src/{agents,copilotkit,langgraph}/*.test.*'],
    environment: 'jsdom',
    setupFiles: 'src/testing/setup.ts',
    // Queries by role are slow in jsdom, and each test runs a server too.
    testTimeout: 60_000,
    env: { COPILOTKIT_TELEMETRY_DISABLED: 'true', DO_NOT_TRACK: '1', LANGSMITH_TRACING: 'false' },
    // CopilotKit imports its style sheet, which Node alone cannot load.
    server: { deps: { inline: ['@copilotkit/react-core', 'streamdown'] } },
  },
}

const ai7 = {
  // The library's source and tests get this package's copies.
  resolve: { dedupe: ['ai', '@ai-sdk/react', '@ai-sdk/openai-compatible', '@assistant-ui/react'] },
  server: { fs: { allow: ['../..'] } },
  test: {
    name: 'ai-7',
    include: ['src/ai-7/*.test.*', `${library}/adapters/ai-sdk/*.test.tsx`],
    environment: 'jsdom',
    setupFiles: `${library}/react/testing/setup.ts`,
    provide: { aiMajor: '7' },
  },
}

export default defineConfig({ test: { projects: [recipes, ai7] } })

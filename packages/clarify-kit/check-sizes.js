// size-limit counts a chunk that loads late with the rest, so the hooks are measured here, in an app's own build.
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

/** In bytes, minified and gzipped. An adapter's hook also has the bridge up front. */
const MOST_LATER = 55_000
const MOST_UP_FRONT = [
  ['index', 'useClarificationSession, OptionPills, ClarifierPrompt', 17_000],
  ['bridge/react', 'useBridge, BridgeLines', 26_000],
  ['ai-sdk/client', 'useChatClarification', 25_000],
  ['assistant-ui', 'useThreadClarification, ClarifierMessage', 28_000],
  ['copilotkit', 'useCopilotClarification', 28_500],
]

async function sizesOf(entry, names) {
  const file = fileURLToPath(new URL(`dist/${entry}.js`, import.meta.url))
  const code = `import { ${names} } from ${JSON.stringify(file)}; console.log(${names})`
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'app', resolveId: (id) => (id === 'app' ? id : null), load: (id) => (id === 'app' ? code : null) },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: 'app', external: /^(react|@assistant-ui)/ },
    },
  })
  const upFront = new Set(output.filter(({ isEntry }) => isEntry))
  for (const { imports } of upFront)
    for (const chunk of output) if (imports.includes(chunk.fileName)) upFront.add(chunk)
  const sizeOf = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
  return [sizeOf([...upFront]), sizeOf(output.filter((chunk) => !upFront.has(chunk)))]
}

for (const [entry, names, most] of MOST_UP_FRONT) {
  const [upFront, later] = await sizesOf(entry, names)
  console.log(`${names}: ${upFront} B up front (at most ${most}), ${later} B later (at most ${MOST_LATER})`)
  if (upFront > most || later > MOST_LATER) process.exitCode = 1
}

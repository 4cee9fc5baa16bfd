// size-limit counts a chunk that loads late with the rest, so the hooks are measured here, in an app's own build.
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

/** In bytes, minified and gzipped. An adapter's hook also has the bridge up front. */
const MOST_LATER = 55_000
/** Fetched only once a form, a field or a list on a server is asked. */
const MOST_ON_DEMAND = 15_000
const MOST_UP_FRONT = [
  ['index', 'useClarificationSession, OptionPills, ClarifierPrompt', 17_000],
  ['bridge/react', 'useBridge, BridgeLines', 25_500],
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
  function chunksFor(starts) {
    const chunks = new Set(output.filter(starts))
    for (const { imports } of chunks)
      for (const chunk of output) if (imports.includes(chunk.fileName)) chunks.add(chunk)
    return [...chunks].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
  }
  const upFront = chunksFor(({ isEntry }) => isEntry)
  const withReader = chunksFor(({ isEntry, name }) => isEntry || name.startsWith('reader-'))
  return [upFront, withReader - upFront, chunksFor(() => true) - withReader]
}

for (const [entry, names, most] of MOST_UP_FRONT) {
  const [upFront, later, onDemand] = await sizesOf(entry, names)
  console.log(
    `${names}: ${upFront} B up front (at most ${most}), ${later} B later (at most ${MOST_LATER}), ` +
      `${onDemand} B on demand (at most ${MOST_ON_DEMAND})`,
  )
  if (upFront > most || later > MOST_LATER || onDemand > MOST_ON_DEMAND) process.exitCode = 1
}

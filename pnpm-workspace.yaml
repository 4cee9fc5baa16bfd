packages:
  - packages/*
  - apps/*
  - .storybook

allowBuilds:
  esbuild: true

# The root manifest stays lean because `npm i git+…` installs its devDependencies.
# Tools that run from the root are declared in packages/tooling and hoisted here.
publicHoistPattern:
  - '*eslint*'
  - '*storybook*'
  - globals
  - knip
  - prettier

# The demo runs Transformers.js in the browser, which needs neither of these. The first is 288 MB.
overrides:
  '@huggingface/transformers>onnxruntime-node': '-'
  '@huggingface/transformers>sharp': '-'

# The Claude Agent SDK is installed for its types. These are the Claude program itself.
ignoredOptionalDependencies:
  - '@anthropic-ai/claude-agent-sdk-*'

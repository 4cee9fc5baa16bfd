packages:
  - packages/*
  - '!packages/ai-7' # it has its own install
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

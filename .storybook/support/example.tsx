import type { ComponentType } from 'react'

const modules = import.meta.glob<Record<string, unknown>>('../examples/*.tsx', { eager: true })
const sources = import.meta.glob<string>('../examples/*.tsx', { eager: true, query: '?raw', import: 'default' })

function lookOf(code: string) {
  if (code.includes("import 'clarify-kit/styles.css'")) return 'theme'
  return code.includes('className=') ? 'tailwind' : 'none'
}

/** The start of every story: it renders a component of `examples`, and its "Show code" is that component's file. */
export function example(Example: ComponentType, { width }: { width?: number } = {}) {
  const file = Object.keys(modules).find((path) => Object.values(modules[path]!).includes(Example))
  if (!file) throw new Error(`${Example.name} is not exported by a file in .storybook/examples.`)
  const code = sources[file]!
  return {
    render: () => <Example />,
    parameters: { look: lookOf(code), width, docs: { source: { code, language: 'tsx' } } },
  }
}

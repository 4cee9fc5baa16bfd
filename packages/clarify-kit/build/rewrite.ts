import { transformSync, types as t, type NodePath, type PluginObj } from '@babel/core'

/** The source after each of the visitors in turn. */
export function rewrite(source: string, visitors: PluginObj['visitor'][]) {
  const options = {
    parserOpts: { plugins: ['typescript' as const] },
    configFile: false,
    babelrc: false,
    compact: false,
  }
  return visitors.reduce((code, visitor) => transformSync(code, { ...options, plugins: [{ visitor }] })!.code!, source)
}

/** Puts a value in the place of a name, also in `{ name }`. */
export function replace(use: NodePath, value: t.Node) {
  if (t.isObjectProperty(use.parent)) use.parent.shorthand = false
  use.replaceWith(value)
}

import { transformSync, types as t, type NodePath, type PluginObj } from '@babel/core'
import { shortenTags } from './shorten-tags'

/** Each name that a pattern binds, with the keys that lead to it. None, if it has a default, a rest or an array. */
function bindingsOf({ properties }: t.ObjectPattern): { name: string; keys: string[] }[] | undefined {
  const bindings = []
  for (const property of properties) {
    if (!t.isObjectProperty(property, { computed: false }) || !t.isIdentifier(property.key)) return
    const { key, value } = property
    const inner = t.isObjectPattern(value)
      ? bindingsOf(value)
      : t.isIdentifier(value) && [{ name: value.name, keys: [] }]
    if (!inner) return
    bindings.push(...inner.map(({ name, keys }) => ({ name, keys: [key.name, ...keys] })))
  }
  return bindings
}

/** `({ is }) => is.yes` becomes `(it) => it.is.yes`. */
function inlinePattern(pattern: NodePath<t.ObjectPattern>) {
  const { parentPath, scope } = pattern
  const bindings = bindingsOf(pattern.node)
  if (!bindings || !(pattern.listKey === 'params' || parentPath.isVariableDeclarator())) return
  if (!bindings.every(({ name }) => scope.getBinding(name)?.constant)) return
  const holder = scope.generateUidIdentifier('it')
  for (const { name, keys } of bindings) {
    for (const use of scope.getBinding(name)!.referencePaths) {
      if (t.isObjectProperty(use.parent)) use.parent.shorthand = false
      use.replaceWith(
        keys.reduce<t.Expression>((of, key) => t.memberExpression(of, t.identifier(key)), t.cloneNode(holder)),
      )
    }
  }
  pattern.replaceWith(holder)
}

/** A statement that can change nothing, so that a value is the same before it and after it. */
const onlyReads = (statement: t.Node | null | undefined): boolean =>
  t.isVariableDeclaration(statement, { kind: 'const' }) ||
  t.isReturnStatement(statement) ||
  (t.isIfStatement(statement) && !statement.alternate && onlyReads(statement.consequent))

/** `const it = search` is only another name for a value that has one. */
function dropsAlias(statement: NodePath, name: string, init: t.Expression) {
  const original = t.isIdentifier(init) && statement.scope.getBinding(init.name)
  const uses = statement.scope.getBinding(name)!.referencePaths
  if (!original || !original.constant || uses.some(({ scope }) => scope.getBinding(init.name) !== original))
    return false
  statement.scope.rename(name, init.name)
  statement.remove()
  return true
}

/** A step that is named only to be read, and used once, is worked out where it is used. */
function inlineSteps(block: NodePath<t.BlockStatement>) {
  block.scope.crawl()
  const statements = block.get('body')
  for (const [index, statement] of statements.entries()) {
    if (!statement.isVariableDeclaration({ kind: 'const' })) continue
    const [{ id, init }] = statement.node.declarations as [t.VariableDeclarator]
    const [use, another] = t.isIdentifier(id) ? block.scope.getBinding(id.name)!.referencePaths : []
    if (init && t.isIdentifier(id) && dropsAlias(statement, id.name, init)) return inlineSteps(block)
    if (!init || !use || another || (use.scope !== block.scope && !t.isFunction(init))) continue
    const end = statements.findIndex((it) => it.isAncestor(use))
    if (!statements.slice(index + 1, end + 1).every(({ node }) => onlyReads(node))) continue
    if (t.isObjectProperty(use.parent)) use.parent.shorthand = false
    use.replaceWith(init)
    statement.remove()
    return inlineSteps(block)
  }
}

/**
 * Takes out the local names that only help a person to read. What is left repeats itself more, and so gzips better.
 * Values are then worked out where they are used, so this is only for pure code. `shrink.test.js` in `packages/tooling`
 * holds the result to the source's.
 */
export function inlineNames(source: string) {
  const visitors: PluginObj['visitor'][] = [
    { ObjectPattern: inlinePattern },
    { BlockStatement: { exit: inlineSteps } },
    shortenTags,
  ]
  return visitors.reduce((code, visitor) => {
    const options = {
      plugins: [{ visitor }],
      parserOpts: { plugins: ['typescript' as const] },
      configFile: false,
      babelrc: false,
    }
    return transformSync(code, options)!.code!
  }, source)
}

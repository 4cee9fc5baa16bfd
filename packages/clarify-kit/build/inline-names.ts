import { types as t, type NodePath, type PluginObj } from '@babel/core'
import { replace } from './rewrite'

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
      replace(
        use,
        keys.reduce<t.Expression>((of, key) => t.memberExpression(of, t.identifier(key)), t.cloneNode(holder)),
      )
    }
  }
  pattern.replaceWith({ ...holder, typeAnnotation: pattern.node.typeAnnotation })
}

/** A statement that can change nothing, so that a value is the same before it and after it. */
const onlyReads = (statement: t.Node | null | undefined): boolean =>
  t.isVariableDeclaration(statement, { kind: 'const' }) ||
  t.isReturnStatement(statement) ||
  (t.isIfStatement(statement) && !statement.alternate && onlyReads(statement.consequent))

/** The names that a look-up reads, such as `words[at + 1].is`. None, if it does more than look up. */
function namesIn(node: t.Node): string[] | undefined {
  const inAll = (...parts: t.Node[]) => (parts.every(namesIn) ? parts.flatMap((part) => namesIn(part)!) : undefined)
  if (t.isIdentifier(node)) return [node.name]
  if (t.isNumericLiteral(node)) return []
  if (t.isTSNonNullExpression(node)) return namesIn(node.expression)
  if (t.isBinaryExpression(node)) return inAll(node.left, node.right)
  if (t.isCallExpression(node) && t.isIdentifier(node.callee, { name: 'tagsAt' })) return inAll(...node.arguments)
  if (t.isMemberExpression(node)) return node.computed ? inAll(node.object, node.property) : namesIn(node.object)
}

const CHANGING = /^(push|pop|shift|unshift|splice|sort|reverse|set|add|delete|clear)$/

/** `items[0] = …`, `items.push(…)`. */
const changes = ({ parentPath: member }: NodePath) =>
  !!member?.isMemberExpression() &&
  ((member.key === 'left' && member.parentPath.isAssignmentExpression()) ||
    (t.isIdentifier(member.node.property) && CHANGING.test(member.node.property.name)))

/** `const it = search.list` is only another name for a value that has one. */
function dropsAlias(statement: NodePath, name: string, init: t.Expression) {
  const uses = statement.scope.getBinding(name)!.referencePaths
  function isSteady(read: string) {
    const binding = statement.scope.getBinding(read)
    return (
      binding?.constant &&
      !binding.referencePaths.some(changes) &&
      uses.every(({ scope }) => scope.getBinding(read) === binding)
    )
  }
  if (!namesIn(init)?.every(isSteady)) return false
  for (const use of uses) replace(use, t.cloneNode(init))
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
    replace(use, init)
    statement.remove()
    return inlineSteps(block)
  }
}

/**
 * Takes out the local names that only help a person to read. What is left repeats itself more, and so gzips better.
 * Values are then worked out where they are used, so this is only for pure code. `shrink.test.js` in `packages/tooling`
 * holds the result to the source's.
 */
export const inlineNames: PluginObj['visitor'][] = [
  { ObjectPattern: inlinePattern },
  { BlockStatement: { exit: inlineSteps } },
]

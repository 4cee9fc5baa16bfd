import { types as t, type NodePath, type PluginObj } from '@babel/core'

/**
 * Properties that the reader keeps to itself, though other parts of the library have their own of the same name.
 * `shrink.test.js` in `packages/tooling` checks that none crosses over.
 */
export const READERS_OWN =
  'after asks before content digits has is key link list option reply shown tail tokens verb words'.split(' ')

/** Values that never leave the reader, and are only compared. */
const READERS_VALUES =
  'slight partial explicit statement refusal chosen doubted refused talked-about asked-about conjunction comma unsure'.split(
    ' ',
  )

/** The values for a prompt are looked up by the names in its braces. */
function fillsPrompt(object: NodePath) {
  if (!object.isObjectExpression()) return false
  const { parent } = object
  const maker = t.isReturnStatement(parent) && object.getFunctionParent()?.node
  const user = t.isCallExpression(parent) ? parent.callee : maker && 'id' in maker && maker.id
  return !!user && t.isIdentifier(user) && /^(say|fill|guidanceValues)$/.test(user.name)
}

function markProperty(path: NodePath<t.MemberExpression | t.OptionalMemberExpression | t.Property | t.Method>) {
  const { node } = path
  const key = 'property' in node ? node.property : node.key
  // None of them is a method, so the `has` of a set stays.
  if (path.key === 'callee' || ('computed' in node && node.computed)) return
  if (fillsPrompt(path.parentPath)) return
  if (!t.isIdentifier(key) || !READERS_OWN.includes(key.name)) return
  const marked = t.identifier(`${key.name}$`)
  Object.assign(node, 'property' in node ? { property: marked } : { key: marked, shorthand: false })
}

/** Marks the reader's own properties with a `$`, by which the bundler knows to shorten them, and numbers its values. */
export const shortenNames: PluginObj['visitor'] = {
  MemberExpression: markProperty,
  OptionalMemberExpression: markProperty,
  Property: markProperty,
  Method: markProperty,
  StringLiteral(path) {
    const place = READERS_VALUES.indexOf(path.node.value)
    if (place >= 0 && !path.parentPath.isTSLiteralType()) path.replaceWith(t.numericLiteral(place + 1))
  },
}

import { types as t, type NodePath, type PluginObj } from '@babel/core'
import { shortNameOf } from '../src/reader/text/tags'

/** What the reader calls a set of tags, or makes one with. */
const HOLDERS = ['is', 'has', 'via', 'verb', 'how']
const MAKERS = ['tagsAt', 'tagsOf']

const isNamed = (node: t.Node, names: string[]) => t.isIdentifier(node) && names.includes(node.name)

function isTags(node: t.Node | null | undefined, scope: NodePath['scope']): boolean {
  if (t.isTSNonNullExpression(node)) return isTags(node.expression, scope)
  if (t.isMemberExpression(node) || t.isOptionalMemberExpression(node)) return isNamed(node.property, HOLDERS)
  if (t.isCallExpression(node)) return isNamed(node.callee, MAKERS)
  if (!t.isIdentifier(node)) return false
  const declaration = scope.getBinding(node.name)?.path.node
  const type =
    t.isIdentifier(declaration) &&
    t.isTSTypeAnnotation(declaration.typeAnnotation) &&
    declaration.typeAnnotation.typeAnnotation
  if (type && t.isTSTypeReference(type)) return isNamed(type.typeName, ['Tags']) || isNamed(node, HOLDERS)
  const isSoMade =
    t.isVariableDeclarator(declaration) && t.isIdentifier(declaration.id) && isTags(declaration.init, scope)
  return isNamed(node, HOLDERS) || isSoMade
}

function shorten({ node, scope }: NodePath<t.MemberExpression | t.OptionalMemberExpression>) {
  if (!node.computed && t.isIdentifier(node.property) && isTags(node.object, scope))
    node.property = t.identifier(shortNameOf(node.property.name))
}

/** `is.negation` becomes `is.h7`. A tag answers to both names, so a reading of one that this misses still works. */
export const shortenTags: PluginObj['visitor'] = { MemberExpression: shorten, OptionalMemberExpression: shorten }

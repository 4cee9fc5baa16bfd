import { types as t, type NodePath, type PluginObj } from '@babel/core'

/** Whether code that runs as the chunk loads, above `place`, may get to one of these uses of a name. */
function isNeededBefore(place: number, uses: NodePath[], seen = new Set<NodePath>()): boolean {
  return uses.some((use) => {
    const statement = use.find(({ parentPath }) => !!parentPath?.isProgram())!
    const isCalled = !!use.findParent((it) => it.isCallExpression() || it.isNewExpression())
    if (!use.getFunctionParent())
      return statement.node.start! < place && !statement.isExportNamedDeclaration() && (isCalled || !seen.size)
    if (seen.has(statement)) return false
    seen.add(statement)
    const names = Object.keys(statement.getOuterBindingIdentifiers())
    return isNeededBefore(
      place,
      names.flatMap((name) => statement.parentPath!.scope.getBinding(name)!.referencePaths),
      seen,
    )
  })
}

function usesOwnThis(path: NodePath) {
  let isUsed = false
  path.traverse({
    ThisExpression: () => void (isUsed = true),
    Identifier: ({ node }) => void (isUsed ||= node.name === 'arguments'),
  })
  return isUsed
}

/** Arrows compress better than declarations. One that is needed above its own place stays a declaration. */
export const declarationsAsArrows: PluginObj['visitor'] = {
  Program(program) {
    const declarations = program.get('body').flatMap((path) => (path.isFunctionDeclaration() ? [path] : []))
    const movable = declarations.filter((path) => {
      const { id, start, generator } = path.node
      const uses = program.scope.getBinding(id!.name)!.referencePaths
      return !generator && !usesOwnThis(path) && !isNeededBefore(start!, uses)
    })
    for (const path of movable) {
      const { id, params, body, async } = path.node
      path.replaceWith(
        t.variableDeclaration('var', [t.variableDeclarator(id!, t.arrowFunctionExpression(params, body, async))]),
      )
    }
  },
}

import { types as t, type NodePath, type PluginObj } from '@babel/core'
import { replace, rewrite } from './rewrite'

type Helper = NodePath<t.FunctionDeclaration | t.ArrowFunctionExpression>

/** What a function returns, if that is all that it does. */
function valueOf({ body }: Helper['node']) {
  if (t.isExpression(body)) return body
  return body.body.length === 1 && t.isReturnStatement(body.body[0]) ? body.body[0].argument : undefined
}

const isConstant = (path: NodePath) => path.isIdentifier() && !!path.scope.getBinding(path.node.name)?.constant

/** The plain function of one expression that a declaration makes, if it makes one. */
function helperOf(declaration: NodePath) {
  const made = declaration.isVariableDeclarator() ? declaration.get('init') : declaration
  if (!made.isFunctionDeclaration() && !made.isArrowFunctionExpression()) return
  const helper = made as Helper
  const { async, generator } = helper.node
  return !async && !generator && valueOf(helper.node) && helper.get('params').every(isConstant) ? helper : undefined
}

/** Whether each name that the helper takes from outside means the same at the call. */
function meansSameAt(call: NodePath, helper: Helper) {
  let isSame = true
  helper.traverse({
    ThisExpression: () => void (isSame = false),
    Identifier(path) {
      const { name } = path.node
      const binding = path.scope.getBinding(name)
      const isOuter = t.isReferenced(path.node, path.parent) && (!binding || binding.scope.path.isProgram())
      if (isOuter && (name === 'arguments' || call.scope.getBinding(name) !== binding)) isSame = false
    },
  })
  return isSame
}

/** A constant, or in pure code any name, a property of one, or what the helper reads just once. */
function mayMove(argument: NodePath, uses: NodePath[], helper: Helper, isPure: boolean) {
  if (isConstant(argument) || argument.isStringLiteral() || argument.isNumericLiteral()) return true
  const isRead = (node: t.Node): boolean =>
    t.isIdentifier(node) || (t.isMemberExpression(node) && isRead(node.object) && isRead(node.property))
  const isReadOnce = uses.length === 1 && uses[0]!.getFunctionParent() === helper && !argument.isSpreadElement()
  return isPure && (isRead(argument.node) || isReadOnce)
}

const usesOf = (helper: Helper, place: number) =>
  helper.scope.getBinding((helper.node.params[place] as t.Identifier).name)!.referencePaths

/** It makes no difference when its arguments are read, or how often. */
const mayStandFor = (call: NodePath<t.CallExpression>, helper: Helper, isPure: boolean) =>
  call.key !== 'callee' &&
  !!call.getFunctionParent() &&
  !call.isDescendant(helper) &&
  call.node.arguments.length === helper.node.params.length &&
  call.get('arguments').every((argument, place) => mayMove(argument, usesOf(helper, place), helper, isPure)) &&
  meansSameAt(call, helper)

function inline(call: NodePath<t.CallExpression>, helper: Helper) {
  // An inner name must not hide an argument.
  helper.traverse({
    Function: ({ scope }) => Object.keys(scope.bindings).forEach((name) => scope.rename(name)),
    Block: ({ scope }) =>
      Object.keys(scope === helper.scope ? {} : scope.bindings).forEach((name) => scope.rename(name)),
  })
  call.node.arguments.forEach((argument, place) => {
    for (const use of usesOf(helper, place)) replace(use, t.cloneNode(argument))
  })
  call.replaceWith(valueOf(helper.node)!)
}

const inlining = (isPure: boolean): PluginObj['visitor'] => ({
  Program({ scope }) {
    // Babel's record of a function is out of date once it has changed, so that one waits for the next pass.
    const changed = new Set<t.Node>()
    for (const { path, constant, referencePaths } of Object.values(scope.bindings)) {
      const [use, another] = referencePaths
      const helper = constant && !another && use?.key === 'callee' && helperOf(path)
      const call = use?.parentPath
      if (!helper || !call?.isCallExpression() || changed.has(helper.node) || !mayStandFor(call, helper, isPure))
        continue
      const callers = call.getAncestry().flatMap((it) => (it.isFunction() ? it.node : []))
      if (callers.some((caller) => changed.has(caller))) continue
      inline(call, helper)
      for (const node of [helper.node, ...callers]) changed.add(node)
      path.remove()
    }
  },
})

/** Puts each one-line function that a chunk calls once in the place of its call. A minifier would only wrap it there. */
export function inlineFunctions(source: string, isPure: boolean): string {
  const code = rewrite(source, [inlining(isPure)])
  return code === source ? code : inlineFunctions(code, isPure)
}

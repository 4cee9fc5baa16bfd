import { vi } from 'vitest'

/** Records each removal of a node that holds focus, which is when a browser drops focus on the body. */
export function watchForDroppedFocus() {
  const dropped = []
  const removeChild = Node.prototype.removeChild
  vi.spyOn(Node.prototype, 'removeChild').mockImplementation(function (child) {
    if (child.contains(document.activeElement)) dropped.push(document.activeElement.textContent)
    return removeChild.call(this, child)
  })
  return dropped
}

import { limitsOf } from '../../question'
import type { Understanding } from '../understand'
import type { State } from '../../session/state'
import { submit } from '../../session/click'
import type { Turn } from '../../session/turn'

/** What a reply to a `multiple` question does to the options that are already ticked. */
export function withTicks({ question, selectedIds }: State, text: string, reply: Understanding): Turn | undefined {
  if (!question!.multiple) return
  const { reading, agrees, ticks } = reply
  const { optionIds } = reply.finding
  const rest = reading.rest ? { rest: reading.rest } : {}
  const submitting = (ids: readonly string[], extra?: { rest?: string }): Turn => {
    const turn = submit(question!, ids, 'confirmed')
    return { ...turn, verdict: { ...turn.verdict, ...extra } }
  }
  const ticking = (isTicked: (id: string) => boolean): Turn => ({
    verdict: { kind: 'ask', rule: 'ticked', ...rest },
    ticks: question!.options.map(({ id }) => id).filter(isTicked),
  })

  const saysNone = reading.kind === 'reject-list' && !reading.rest && reply.declines
  if (saysNone && limitsOf(question!).min === 0) return submitting([])
  // Where the question is what to remove, "remove maple" names an option like any other reply.
  const changes = reading.kind === 'select-many' ? undefined : ticks.changes
  if (changes && selectedIds.length)
    return { ...ticking((id) => changes.get(id) ?? selectedIds.includes(id)), verdict: { kind: 'ask', rule: 'ticked' } }
  const isTooFew = optionIds && optionIds.length < limitsOf(question!).min
  const isDoubted = reply.cause === 'doubted-set'
  if (!selectedIds.length) return isTooFew || isDoubted ? ticking((id) => optionIds!.includes(id)) : undefined
  if (ticks.pointedAt)
    return (ticks.pointedAt.count ?? selectedIds.length) === selectedIds.length ? submitting(selectedIds) : undefined
  if (agrees && !reply.named.length) {
    if (!reply.objectionTo(selectedIds)) return submitting(selectedIds, agrees)
    return { verdict: { kind: 'ask', rule: 'ticked', ...(reply.saysMore && { rest: text }) }, ticks: selectedIds }
  }
  if (reply.refusedIds.length && !reply.saysMore && reading.kind !== 'select-many' && !isDoubted) {
    return ticking((id) => selectedIds.includes(id) && !reply.refusedIds.includes(id))
  }

  // A reply that names all that is ticked, or says "only", is the whole answer. Any other adds to it.
  const namedIds = reading.kind === 'select-many' ? reading.optionIds : optionIds
  const isKept = (id: string) => selectedIds.includes(id) && !reply.refusedIds.includes(id)
  if (!namedIds) return
  if (ticks.replaces) return isDoubted ? ticking((id) => namedIds.includes(id)) : undefined
  const isWhole = !ticks.adds && selectedIds.filter(isKept).every((id) => namedIds.includes(id))
  return isWhole && !isDoubted ? undefined : ticking((id) => isKept(id) || namedIds.includes(id))
}

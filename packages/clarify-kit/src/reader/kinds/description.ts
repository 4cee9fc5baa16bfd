import { choose } from '../choose'
import type { Clause } from '../clauses/types'
import type { Judged, Rule } from '../finding'

import { refuse } from './refusal'

/** "the one with…", "I mean the…". */
export const pointsAtList = ({ words, has }: Judged) =>
  words.some(({ is, number }) => is.one && !number) || !!has.item || !!has.points

/** The one option that has the most of the clauses' words, wherever in them they stand. */
function describedIn(clauses: readonly Clause[]) {
  const said = clauses.flatMap(({ words }) => words).filter(({ content }) => content)
  const keys = new Map<number, Set<string>>()
  for (const { key, hits } of said) {
    for (const { name } of hits) keys.set(name.option, (keys.get(name.option) ?? new Set<string>()).add(key))
  }
  const [best, next] = [...keys].sort((a, b) => b[1].size - a[1].size)
  const lead = (best?.[1].size ?? 0) - (next?.[1].size ?? 0)
  if (!best || !lead) return

  return { option: best[0], lead, share: best[1].size / said.length }
}

/** A reply that describes an option in words that are scattered over its sublabel. */
export const description: Rule = (reply) => {
  const { clauses, list, has, judgements, words } = reply
  if (!judgements.length || has.relative || has.no || has.other || clauses.some(({ stance }) => stance === 'question'))
    return
  const points = pointsAtList(reply)
  const opensAsDescription = words[0]!.is.pronoun || words[0]!.is.article || words[0]!.is.negation
  const isOnlyDescribed = judgements.every(({ mention }) => !mention.reference.likeness?.named)
  if (
    !(isOnlyDescribed
      ? points || opensAsDescription
      : points && reply.references.every(({ strength }) => strength !== 'explicit'))
  )
    return
  const described = describedIn(clauses)
  if (!described || described.share < (points ? 0.2 : 0.34)) return

  const { option, lead, share } = described
  const refusing = clauses.filter(({ stance }) => stance === 'refusal')
  if (refusing.length)
    return refusing.some(({ references }) => !references.length) || !isOnlyDescribed
      ? undefined
      : { ...refuse(reply, new Set([option]), {}), isOpen: true }
  // "the skylight is leaking" speaks of it. "it has a skylight" describes it.
  const isSentence = (!words[0]!.is.pronoun && has.auxiliary) || words[0]!.is.possessive
  const isSure = lead > 1 && share >= 0.5 && isOnlyDescribed && (points || !isSentence)
  const doubts = isSure ? [] : ['few of its words are the option’s']
  return choose(list, {
    options: [option],
    rule: 'description',
    evidence: 'loose',
    soft: true,
    frame: 'it is described',
    doubts,
  })
}

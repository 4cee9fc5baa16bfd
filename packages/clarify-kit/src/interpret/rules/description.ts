import { choose } from '../choose'
import { rankFits } from '../match/fits'
import { isCommon } from '../match/mention'
import { isStandIn } from '../parse/span'
import type { Clause, Reply, ReplyWord } from '../parse/types'
import type { Rule } from './types'

/** "the one with…", "I mean the…". */
export const pointsAtList = ({ words, has }: Reply) => words.some(isStandIn) || has.item || has.points

/** The one option whose words the clauses share, and by how many more than any other option. */
export function describedIn(clauses: Clause[]) {
  const words: ReplyWord[] = []
  for (const clause of clauses) words.push(...clause.words.filter((word) => word.content && word.mended !== 'guess'))
  const [best, next] = rankFits(words)
  const lead = best ? new Set(best.words.map((word) => word.key)).size - (next?.words.length ?? 0) : 0
  const isUnrivalled = !next?.words.some((word) => !best!.words.includes(word))
  if (best && lead > 0)
    return {
      option: best.option,
      lead,
      isUnrivalled,
      share: best.words.length / words.length,
      named: best.named,
      isThin: best.words.every(isCommon),
    }
}

/** A pick by what the sublabel says, among words that no option has. */
export const description: Rule = (reply) => {
  const { clauses, list, has } = reply
  if (has.no || !reply.words.some(({ hits }) => hits.length) || clauses.some((clause) => clause.stance !== 'choice'))
    return
  const described = describedIn(clauses)
  if (!described) return
  const { option, lead, isUnrivalled, share, named, isThin } = described
  // "less than $300" excludes the option that has those words.
  if (reply.words.some(({ is }, index) => is.relative && !is.filler && reply.words[index + 1]?.hits.length)) return
  const points = pointsAtList(reply)
  if (!points && (named || has.command || share < 0.3)) return
  const isSure = lead > 1 ? share >= 0.4 : isUnrivalled && share >= 0.5 && !isThin
  if (share < 0.2) return
  return choose(list, { options: [option], rule: 'description', evidence: 'loose', soft: true, doubtful: !isSure })
}

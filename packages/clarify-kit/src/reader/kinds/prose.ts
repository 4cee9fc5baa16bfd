import { toTokens } from '../text/tokens'
import { choose } from '../choose'
import type { Rule } from '../finding'
import type { List } from '../list/types'
import { isCommon } from '../words/word'

const known = new WeakMap<List['labels'], ReadonlySet<string>[]>()

/** The keys of each option's `description`. They are long and seldom needed, so they are read when first asked for. */
function proseOf({ question, lexicon, labels }: List) {
  const keysOf = (text = '') => new Set(toTokens(text, lexicon).map(({ key }) => key))
  if (!known.has(labels))
    known.set(
      labels,
      question.options.map(({ description }) => keysOf(description ?? '')),
    )
  return known.get(labels)!
}

/** Words that only one option's description has may suggest it. They never select. */
export const prose: Rule = ({ list, clauses, references, has }) => {
  if (references.some(({ strength }) => strength !== 'slight') || !list.question.options.some((it) => it.description))
    return
  if (clauses.some(({ stance }) => stance !== 'statement')) return
  const said = clauses.flatMap(({ unexplained }) => unexplained).filter((word) => !isCommon(word))
  const shares = proseOf(list).map((keys) => said.filter(({ key }) => keys.has(key)).length)
  const [best, next] = [...list.within].sort((a, b) => shares[b]! - shares[a]!)
  const shared = shares[best!]!
  // Where own answers are welcome, one word in common is more likely one of those.
  const fewest = list.question.allowOther && !has.one ? 2 : 1
  if (shared < fewest || shared * 2 < said.length || shared === shares[next ?? -1]) return
  return choose(list, {
    options: [best!],
    rule: 'description',
    evidence: 'loose',
    doubts: ['it rests on the option’s description'],
  })
}

import type { Clause } from './clauses/types'
import type { Finding, Judged } from './finding'
import { hasPlainEndings, isBare, unweighedWords } from './proof/bare'
import { restOf } from './rest'
import { NO_TAGS } from './text/tags'

/** A reply that would select `option`. */
interface Pick {
  readonly reply: Judged
  readonly option: number
  readonly finding: Finding
}

const namesOf = ({ reply, option }: Pick) =>
  reply.references.filter(({ form, options }) => form === 'name' && options.includes(option))

const isByPosition = ({ reply, option }: Pick) =>
  reply.references.some(({ form, options }) => form !== 'name' && form !== 'yes-or-no' && options.includes(option))

/** "allow" is not "Always allow". */
function mayNotLast(pick: Pick) {
  const { reply, option } = pick
  const saysSo = reply.words.some(({ is }) => is.lasting) || namesOf(pick).some(({ likeness }) => likeness!.isWhole)
  return reply.list.stakes.roles[option]?.endsWith('always') && !saysSo && !isByPosition(pick)
}

/** "my account" is not "Delete my account", unless it is what tells that from another thing to delete. */
function lacksVerb(pick: Pick) {
  const { words, list } = pick.reply
  const { verbs, acts, roles } = list.stakes
  const verb = verbs[pick.option]
  if (!verb || !acts.has(pick.option) || isByPosition(pick) || !namesOf(pick).length) return false
  const isSaid = words.some(
    ({ key, is }) => key === verb.key || is.yes || (roles[pick.option] && (is.lasting || is.once)),
  )
  const isWhatWasAsked = list.asked.isWhich && list.asked.verbs.some(({ key }) => key === verb.key)
  return (
    !isSaid &&
    !isWhatWasAsked &&
    (verb.is.destroys || verb.is.cancels || !!roles[pick.option]) &&
    verbs.filter((it) => it?.key === verb.key).length < 2
  )
}

/** "delete 1" may delete one of them, where the option is "Delete". */
const mayCountObjects = ({ reply: { references, list }, option }: Pick) =>
  list.stakes.verbs[option] &&
  references.some(({ form }, index) => form === 'number' && references[index - 1]?.form === 'name')

const saysMoreThanAct = ({ reply, option, finding }: Pick) =>
  reply.list.stakes.acts.has(option) && !finding.isBare && !isBare(reply, option)

/** Another clause may be a reason or a request, if the locale knows some of its grammar. The option that declines takes any. */
function hasUnknownGrammar({ reply, option, finding }: Pick) {
  const { clauses, list } = reply
  if (list.lexicon.knowsGrammar || finding.isBare) return false
  const isOwn = ({ references }: Clause) => references.some(({ options }) => options.includes(option))
  const isExplained = (clause: Clause) =>
    clause.unexplained.every(({ is }) => is.everyday) && hasPlainEndings(clause, reply)
  if (clauses.some((clause) => isOwn(clause) && (clause.asks || !isExplained(clause)))) return true
  const others = clauses.filter((clause) => !isOwn(clause))
  const hasGrammar =
    list.locale.words.condition && others.some(({ free }) => free.some(({ is }) => is !== NO_TAGS && !is.inflections))
  return !list.stakes.declining.has(option) && !hasGrammar && !others.every(isExplained)
}

/** The reasons to hold back that come from what a pick would do, and not from how it is put. */
const doubts: readonly { name: string; test: (pick: Pick) => unknown }[] = [
  { name: 'the option is an act, and the reply holds more than the choice', test: saysMoreThanAct },
  { name: 'the option lasts, and the reply does not say so', test: mayNotLast },
  { name: 'the reply names the thing, but not what is done to it', test: lacksVerb },
  { name: 'the number may be a quantity', test: mayCountObjects },
  { name: 'it has words or endings that this language’s pack cannot explain', test: hasUnknownGrammar },
]

/** What a reply says beside its choice of `option`, as typed, for the kit to repeat. */
export function unweighedIn(reply: Judged, option: number): { unweighed?: string } {
  const places = unweighedWords(reply, option).map((word) => reply.words.indexOf(word))
  const isSpelling = places.every((at) => reply.words[at]!.hits.length)
  const last = reply.clauses.find(({ end }) => end > places.at(-1)!)
  if (!last || isSpelling) return {}
  return {
    unweighed: restOf(reply, [{ start: places[0]!, end: last.references.length ? places.at(-1)! + 1 : last.end }]).rest,
  }
}

/** The last word on every pick, whichever rule made it. Only the label itself, as it stands, is beyond doubt. */
export function weighed(finding: Finding, reply: Judged): Finding {
  const { reading, evidence, cause } = finding
  if ((reading.kind !== 'select' && reading.kind !== 'confirm') || evidence === 'literal' || cause === 'left-over')
    return finding
  const { optionId, rule, rest, frame } = reading
  const option = reply.list.question.options.findIndex(({ id }) => id === optionId)
  const found = doubts.filter(({ test }) => test({ reply, option, finding })).map(({ name }) => name)
  if (!found.length) return finding
  const held = [...new Set([...(reading.doubts ?? []), ...found])]
  const unweighed = reply.list.stakes.acts.has(option) ? unweighedIn(reply, option) : {}
  return {
    ...finding,
    reading: {
      kind: 'confirm',
      optionId,
      rule,
      doubts: held,
      ...(frame && { frame }),
      ...(rest && { rest }),
      ...unweighed,
    },
    isOpen: finding.isOpen || !reply.list.stakes.acts.has(option),
  }
}

import { listsOf } from '../locales/lists'
import type { Clause } from './clauses/types'
import type { Finding, Judged } from './finding'
import { hasPlainEndings, hasPlainMarks, isBare, unweighedWords } from './proof/bare'
import type { Reference } from './references/types'
import { restOf } from './rest'
import { isSentence, isSentenceApart } from './sentence-apart'
import { isCurrency, type Token } from './text/token'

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

/** "my account" is not "Delete my account", nor "a backup" "Skip the backup". "monthly" tells two gifts apart. */
function lacksVerb(pick: Pick) {
  const { reply, option } = pick
  const { words, list } = reply
  const { verbs, acts, roles } = list.stakes
  const verb = verbs[option]
  if (!verb || !acts.has(option) || isByPosition(pick) || !namesOf(pick).length) return false
  const isSaid = words.some(({ key, is }) => key === verb.key || (roles[option] && (is.lasting || is.once)))
  const isSettled = list.asked.isWhich && list.asked.verbs.some(({ key }) => key === verb.key)
  const isShared = verbs.filter((it) => it?.key === verb.key).length > 1
  return !isSaid && !isSettled && (verb.is.destroys || verb.is.stop || (!!roles[option] && !isShared))
}

/** An amount, a count or a day. A phone number or a version is a name. */
function isFigure([first, second]: readonly Token[]) {
  const isCount = Number.isInteger(first?.number) && /^ ?$/.test(second?.gap ?? '')
  return isCount || isCurrency(first) || !!first?.is.everyday
}

/** "just one" may be how many, and "3" among amounts is one that the list lacks. */
function mayBeQuantity({ reply: { references, words, list, has }, option }: Pick) {
  const isPlace = ({ form, start }: Reference) =>
    !words[start]!.hits.length &&
    (form === 'number' || (form === 'position' && /\d/.test(words[start]!.text) && !has.one))
  const { acts, declining } = list.stakes
  const areFigures = list.labels.every((label, other) => declining.has(other) || isFigure(label))
  return acts.has(option) && references.some(isPlace) && !has.item && !list.isMarked && (has.only || areFigures)
}

/** "20 + 20" and "50/50" are not $20 and $50. */
function repeatsFigure({ reply: { words, list }, option }: Pick) {
  const count = (tokens: readonly Token[], key: string) => tokens.filter((token) => token.key === key).length
  const own = [...list.labels[option]!, ...list.sublabels[option]!]
  const isRepeated = ({ key, is }: Token) => is.numbers && count(words, key) > Math.max(1, count(own, key))
  return list.stakes.acts.has(option) && words.length < 8 && words.some(isRepeated)
}

/** Under Delete and Keep, "delete the second one" is about the things, and not about the pills. */
function countsThings(pick: Pick) {
  const { references, has, list } = pick.reply
  const at = references.findIndex(({ form }) => form === 'number' || form === 'position')
  const hasVerb = has.askedVerb || references.slice(0, at).some(({ form }) => form === 'name')
  const isDeed = list.stakes.roles[pick.option] || list.stakes.verbs[pick.option]
  return at >= 0 && isDeed && isByPosition(pick) && (hasVerb || has.only) && !list.asked.isWhich
}

const namesOption = ({ references }: Clause, option: number) =>
  references.some(({ options }) => options.includes(option))

/** Only a bare reply destroys, or takes what the host has marked. Any other act may come with a sentence apart. */
function saysMoreThanAct({ reply, option, finding }: Pick) {
  const { clauses, references, list } = reply
  const { stakes, asked, question } = list
  if (!stakes.acts.has(option) || finding.isBare || isBare(reply, option)) return false
  const verb = stakes.verbs[option]?.is
  const destroys = asked.destroys || (verb ? verb.destroys || verb.cancels : stakes.destroys)
  const isFaintYes = references.every(({ form, strength }) => form === 'yes-or-no' && strength === 'slight')
  const { confirm, role } = question.options[option]!
  if (destroys || confirm || role || isFaintYes || !hasPlainMarks(reply, option)) return true
  const unweighed = unweighedWords(reply, option)
  const others = clauses.filter(({ words }) => words.some((word) => unweighed.includes(word)))
  return !others.length || others.some((it) => namesOption(it, option) || !isSentenceApart(it, reply))
}

/** An unknown ending never selects. Unknown words may stand in a sentence apart, or beside a name if nothing is at stake. */
function hasUnknownGrammar({ reply, option, finding }: Pick) {
  const { clauses, list, has } = reply
  if (list.lexicon.knowsGrammar || finding.isBare) return false
  // A locale with no word for "if" knows too little to be trusted even there.
  const isHarmless = !list.stakes.acts.size && listsOf(list.locale).condition
  const isExplained = (clause: Clause) => clause.unexplained.every(({ is }) => is.everyday)
  const others = clauses.filter((clause) => !namesOption(clause, option))
  const isPlain = (it: Clause) => !it.asks && hasPlainEndings(it, reply) && (isHarmless || isExplained(it))
  if (!clauses.every((it) => others.includes(it) || isPlain(it))) return true
  const isRemark = (it: Clause) => isHarmless && it.words.length > 2 && it.stance === 'statement'
  const isRead =
    others.some(isSentence) || others.every((it) => isRemark(it) || (isExplained(it) && hasPlainEndings(it, reply)))
  return !isRead && !has.concludes && !list.stakes.declining.has(option)
}

/** The reasons to hold back that come from what a pick would do, and not from how it is put. */
const doubts: readonly { name: string; test: (pick: Pick) => unknown }[] = [
  { name: 'the option is an act, and the reply says more', test: saysMoreThanAct },
  { name: 'the option lasts, and the reply does not say so', test: mayNotLast },
  { name: 'the reply does not say what to do', test: lacksVerb },
  { name: 'the number may be a quantity', test: mayBeQuantity },
  { name: 'the number is repeated', test: repeatsFigure },
  { name: 'the position may be among other things', test: countsThings },
  { name: 'the reply has unknown words', test: hasUnknownGrammar },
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

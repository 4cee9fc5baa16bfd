import { choose } from '../choose'
import type { Finding, Judged, Rule } from '../finding'
import { isForStopping } from '../list/asked'
import { runOn } from '../proof/grammar'
import type { Judgement } from '../proof/judge'
import { isValue } from '../references/among'
import { narrowest } from '../references/yes-or-no'
import { restOf } from '../rest'
import { combine, type Combined } from './combine'
import { evidenceOf } from './evidence'
import { isFirm, standingIn } from './standing'
import { unusedSpans } from './unused'

const isSolid = ({ mention }: Judgement) => mention.reference.strength !== 'slight'
const isInList = ({ mention }: Judgement) => mention.reference.options.length > 0

const isPastEnd = ({ mention: { reference, reply } }: Judgement) =>
  reference.form !== 'recommendation' && reply.unexplained <= (isValue(reference) ? 1 : 0)

/** "React Native" and "MySQL" may be meant just as they are typed, where the options are "React" and "MSSQL". */
const isFuzzy = ({ mention: { reference, reply, noun } }: Judgement) =>
  reference.form === 'name' && (noun || reply.words.slice(reference.start, reference.end).some(({ mended }) => mended))

/** "ok so what does it do". */
const isHeldBack = ({ mention, mention: { reference, clause, following } }: Judgement) =>
  clause.asks || runOn(mention)?.asks || (reference.strength === 'slight' && following?.stance === 'question')

/** The doubts that are about the reply as a whole, not about one mention. */
function doubtsOfWhole(reply: Judged, main: Judgement, { isContested, options }: Combined) {
  const { list, unexplained, clauses } = reply
  const { reference, clause } = main.mention
  const isAnswer = reference.form === 'yes-or-no'
  const declines = reference.options.every((option) => list.stakes.declining.has(option))
  const isContradicted =
    declines &&
    clauses.some(
      ({ has, index, stance }) =>
        index !== clause.index &&
        stance === 'statement' &&
        ((has.yes && !has.polite) ||
          (has.askedVerb && !has.speaker && !has.instead && !has.but && isForStopping(list))),
    )
  const chosen = new Set(options)
  // "Friday, but after 5", and "cedar is fine, it's maple that leaks".
  const isAgainst = ({ use, mention: { reference: other, clause: own, via, governor } }: Judgement) =>
    use !== 'refused' &&
    !other.options.some((option) => chosen.has(option)) &&
    (((other.form === 'time' || reply.words[other.start]!.minutes) &&
      (own === clause || (own.index > clause.index && own.unexplained.length < 2))) ||
      (own.index > clause.index &&
        via.subject &&
        via.pronoun &&
        !governor &&
        other.form === 'name' &&
        other.strength !== 'slight'))
  const doubts: string[] = []
  if (list.question.allowOther && isFuzzy(main)) doubts.push('it may be an answer of the person’s own')
  if (list.question.multiple && (unexplained > 0 || list.stakes.acts.size > 0 || reply.references.length === 1))
    doubts.push('some of what it lists is not in the list')
  if (isContested || isContradicted || (options.length && reply.judgements.some(isAgainst)))
    doubts.push('another option may be wanted too')
  if (isAnswer && reference.strength === 'slight' && unexplained > 0)
    doubts.push('more comes with the answer than its label says')
  if (isAnswer && isHeldBack(main)) doubts.push('the yes or no is held back')
  return doubts
}

/** The options that the reply refuses in so many words: the second of "all but the second". */
function refusedIn({ judgements }: Judged, { mention: main }: Judgement) {
  const refusals = judgements.filter(({ use, mention: { reference, clause } }) => {
    const isPlain = reference.strength !== 'slight' && clause.unexplained.length === 0
    return use === 'refused' && isPlain && (main.reference.options.length > 1 || !clause.has.except)
  })
  return new Set(refusals.flatMap(({ mention }) => mention.reference.options))
}

function chooseBy(main: Judgement, standing: readonly Judgement[], reply: Judged): Finding | undefined {
  const { list, has } = reply
  const { reference, clause } = main.mention
  const combined = combine(
    main,
    standing.filter((it) => it !== main),
  )
  const { used, isSeveral } = combined
  const refused = refusedIn(reply, main)
  const options = combined.options.filter((option) => !refused.has(option))
  if (combined.options.length && !options.length) return

  const { evidence, rule, soft } = evidenceOf(main.mention)
  const own = isSeveral ? [...new Set(used.flatMap(({ doubts }) => doubts))] : main.doubts
  const asks = clause.asks && !clause.has.request
  return choose(list, {
    options: reference.form === 'yes-or-no' && !isSeveral ? narrowest(options, list) : options,
    rule: isSeveral ? 'several' : rule,
    evidence,
    isByValue: used.some(({ mention }) => isValue(mention.reference)),
    several: (reference.several || isSeveral) && !has.or,
    soft: soft || !!has.hedge || !!has.pause || asks,
    tentative: asks || has.hedge,
    frame: main.frame,
    doubts: own.concat(doubtsOfWhole(reply, main, combined)),
    rest: restOf(reply, unusedSpans(reply, used, options.length > 1)).rest,
  })
}

const opensReply = (it: Judgement) =>
  it.mention.clause.index === 0 &&
  it.mention.reference.options.length === 1 &&
  !it.mention.governor &&
  isWorthAsking(it)

/** A frame fits. With no doubt that selects, and with one the kit asks first. */
export const pick: Rule = (reply) => {
  const standing = standingIn(reply)
  const chosen = standing.filter((it) => it.use === 'chosen' && (isInList(it) || isPastEnd(it)))
  const main =
    chosen.find((it) => isSolid(it)) ??
    chosen[0] ??
    standing.find((it) => isInList(it) && (isFirm(it) || opensReply(it)))
  return main && chooseBy(main, standing, reply)
}

/** The more else that a reply says, the less likely that a word or two of an option is what it is about. */
function isWorthAsking({ mention: { reference, clause, reply, via }, frame }: Judgement) {
  const own = clause.unexplained.length
  if (reference.strength !== 'slight')
    return (
      (reference.strength === 'explicit' && (reference.form !== 'number' || via.item)) ||
      (reference.likeness?.named ?? 0) > 1 ||
      own < 3
    )
  if (reference.form === 'position' && !via.article) return false
  return own < (frame ? 3 : 2) && (clause.index === 0 || !!frame || reply.unexplained - own < 2)
}

/** An option is named, and neither a frame nor a sign of talk says to what end. */
export const guess: Rule = (reply) => {
  const standing = standingIn(reply).filter((it) => isInList(it) && isWorthAsking(it))
  const main =
    standing.findLast((it) => isSolid(it) && it.mention.reference.form === 'name') ??
    standing.find(isSolid) ??
    standing[0]
  return main && chooseBy(main, standing, reply)
}

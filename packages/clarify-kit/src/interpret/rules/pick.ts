import { choosingClauses, combine, endorsed, isSure, matchesIn, refusalsIn } from '../choices'
import { choose } from '../choose'
import { isOpener } from '../parse/span'
import type { Clause, Match, Reply } from '../parse/types'
import { asksForSomething, restOf } from '../rest'
import type { Rule } from './types'

/** "D sounds fun. What is it about?" has not decided yet. */
function isUndecided({ clauses }: Reply, used: Clause[]) {
  const wonders = used.some(({ asks, has }) => asks || has.hearsay)
  const inquires = ({ stance, has, strays, matches }: Clause) =>
    stance === 'question' && (wonders || (has.about && (has.pronoun || strays < 2)) || matches.some(isSure))
  return used.length && !used.some(({ has }) => has.choose) && clauses.some(inquires)
}

/** "if I take D…" has not chosen it. "D if you have it" has. */
const isSupposed = ({ words, has }: Clause) => has.condition && words.find((word) => !isOpener(word))?.is.condition

/** "D, F and E" and "all but F" name something that is not in the list, so it is in doubt which are meant. */
const listsUnknown = ({ clauses }: Reply, refusals: Match[]) =>
  clauses.some(
    ({ strays, stance, matches, has }) =>
      strays && (stance === 'refusal' || matches.length || (stance === 'choice' && !has.command && !has.pronoun)),
  ) || refusals.some(({ several, options }) => !several && options.length !== 1)

/** The reply names an option, or several, in a clause that chooses. */
export const pick: Rule = (reply) => {
  if (!reply.matches.length) return
  const { list, has } = reply
  const { multiple } = list.question
  const choosing = choosingClauses(reply)
  const named = matchesIn(choosing)
  if (!named.some(isSure)) named.push(...endorsed(reply))
  const sure = named.filter(isSure)
  const used = sure.length ? choosing.filter(({ matches }) => matches.some(isSure)) : choosing
  // A doubtful word in a reply that is mostly about something else is chance.
  const isChance = !sure.length && used.reduce((left, { strays }) => left - strays, reply.strays) > 1
  if (!named.length || isChance || isUndecided(reply, used)) return

  const match = combine(sure.length && !multiple ? sure : named, multiple)
  const refusals = refusalsIn(reply)
  const options = match.options.filter((option) => !refusals.some((refused) => refused.options.includes(option)))
  if (match.options.length && !options.length) return

  // "prod, as staging is busy": a near miss of another option puts a loose name in doubt.
  const isContested =
    match.evidence === 'loose' && named.some((it) => it.rule === 'typo' && !it.options.includes(options[0]!))
  const last = reply.clauses.at(-1)!
  const isPutOff = last.has.pause && last.has.correction && !last.matches.length
  const asks = used.some((clause) => clause.asks && !clause.has.polite)
  const reading = choose(list, {
    options,
    rule: match.rule,
    evidence: match.evidence,
    several: match.several && !has.or,
    doubtful:
      match.doubtful ||
      isContested ||
      isPutOff ||
      used.some(isSupposed) ||
      (multiple && (listsUnknown(reply, refusals) || (has.all && !has.both && !match.several))),
    soft: match.soft || has.hedge || has.pause || asks,
    tentative: asks || has.hedge,
  })
  if (used.length === reply.clauses.length) return reading
  const isUsed = new Set(used)
  return Object.assign(
    reading,
    restOf(reply, (clause) => !isUsed.has(clause) && asksForSomething(clause)),
  )
}

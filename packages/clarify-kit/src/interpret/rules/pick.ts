import { choose } from '../choose'
import { allOptions } from '../match/fits'
import type { Clause, Match, Reply } from '../parse/types'
import { asksForSomething, restOf } from '../rest'
import type { Rule } from './types'

export const refusedIn = ({ clauses }: Reply) =>
  new Set(clauses.flatMap((it) => (it.stance === 'refusal' ? it.matches.flatMap((match) => match.options) : [])))

/** A bare "no" or "not that" takes back whatever was named before it. */
const retracts = ({ has, strays, matches, stance }: Clause) =>
  !strays && !matches.length && !has.none && (has.no || (stance === 'refusal' && !has.choose))

/** The clauses that choose, less those that a later one corrects. */
function choosingClauses(clauses: Clause[]) {
  let choosing: Clause[] = []
  let isCorrecting
  for (const clause of clauses) {
    isCorrecting ||= clause.has.correction
    if (retracts(clause)) choosing = []
    if (clause.stance !== 'choice' || !clause.matches.length) continue
    if (isCorrecting && clause.matches.some((match) => !match.doubtful)) choosing = []
    choosing.push(clause)
    isCorrecting = false
  }
  return choosing
}

/** Matches that agree narrow each other down ("settings, the first one"). Those that do not name several options. */
function combine(matches: Match[], isMultiple: boolean | undefined): Match {
  const first = matches[0]!
  if (matches.length < 2 || matches.some((match) => !match.options.length)) {
    return matches.find((match) => !match.options.length) ?? first
  }
  const votes = new Map<number, number>()
  for (const option of matches.flatMap((match) => match.options)) votes.set(option, (votes.get(option) ?? 0) + 1)
  const options = [...votes.keys()]
  const agreed = options.filter((option) => votes.get(option) === matches.length)
  const narrowest = matches.reduce((a, b) => (b.options.length < a.options.length ? b : a))
  if (agreed.length && !isMultiple) return { ...narrowest, options: agreed }
  const several = matches.every((match) => match.several || match.options.length === 1)
  const doubtful = matches.some((match) => match.doubtful || match.evidence === 'loose')
  return {
    ...(matches.find((match) => match.evidence !== 'position') ?? first),
    options,
    several,
    doubtful,
    rule: 'several',
  }
}

/** The reply names an option, or several, in a clause that chooses. */
export const pick: Rule = (reply) => {
  const { clauses, list, has } = reply
  const { multiple } = list.question
  const choosing = choosingClauses(clauses)
  const all = choosing.flatMap((clause) => clause.matches)
  const sure = all.filter((match) => !match.doubtful)
  const refused = refusedIn(reply)
  if (multiple && has.all && has.except && refused.size && !all.length) {
    sure.push({ options: allOptions(list), several: true, rule: 'several', evidence: 'position' })
  }
  // A doubtful word in a reply that is mostly about something else is chance.
  if (!sure.length && (!all.length || choosing.reduce((left, clause) => left - clause.strays, reply.strays) > 1)) return

  const match = { ...combine(sure.length && !(multiple && all.length) ? sure : all, multiple) }
  const options = match.options.filter((option) => !refused.has(option))
  if (match.options.length && !options.length) return
  const used = choosing.filter((clause) => !sure.length || clause.matches.some((it) => !it.doubtful))

  // "D sounds fun. What is it about?" has not decided yet.
  const isFirm = used.some((it) => it.has.choose || !(it.strays || it.has.praise))
  const inquires = clauses.some(
    (it) => it.stance === 'question' && (it.has.about || it.matches.some((m) => !m.doubtful)),
  )
  if (inquires && !isFirm) return
  const isUnread = (clause: Clause) =>
    clause.strays &&
    (clause.has.or || multiple) &&
    (!used.includes(clause) ? clause.stance === 'refusal' || clause.strays < 2 : true)
  match.doubtful ||= clauses.some(isUnread) || used.some((it) => it.has.no || it.has.other)
  match.several &&=
    !has.or &&
    !(
      multiple &&
      clauses.some((it) => it.stance === 'refusal' && it.matches.some((m) => m.options.length !== 1 && !m.several))
    )
  match.soft ||= has.hedge || has.pause || used.some((clause) => clause.asks && !clause.has.polite)

  const rest = restOf(reply, (clause) => !used.includes(clause) && asksForSomething(clause))
  return { ...choose(list, { ...match, options }), ...rest }
}

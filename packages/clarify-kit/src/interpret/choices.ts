import type { Clause, Match, Reply } from './parse/types'

export const isSure = (match: Match) => !match.doubtful

export const choosesSurely = ({ stance, matches }: Clause) =>
  stance === 'choice' && matches.some((it) => isSure(it) && !it.several)

/** A whole name or a position, which outweighs even a rejection of the list. A few shared words do not. */
export const isExplicit = ({ whole, evidence }: Match) => whole || (evidence !== 'subset' && evidence !== 'loose')

export function matchesIn(clauses: Clause[]) {
  const matches: Match[] = []
  for (const clause of clauses) matches.push(...clause.matches)
  return matches
}

export const refusalsIn = ({ clauses }: Reply) => matchesIn(clauses.filter(({ stance }) => stance === 'refusal'))

/** The clauses that choose, less those that a later one takes back: "D. No, wait, E". */
export function choosingClauses({ clauses, list }: Reply) {
  let choosing: Clause[] = []
  let isCorrecting
  for (const clause of clauses) {
    const { has, strays, matches, stance } = clause
    const objects = stance === 'refusal' && has.but && has.pronoun
    if (!matches.length && !has.none && (objects || (!strays && (has.no || stance === 'refusal')))) choosing = []
    // "D sounds fine. I'll take E": a verb of choosing outweighs what came before it.
    isCorrecting ||= has.correction || (has.choose && !list.question.multiple && !choosing.at(-1)?.has.choose)
    if (stance !== 'choice' || !matches.length) continue
    const narrows = choosing.at(-1)?.matches[0]!.options[1] !== undefined && !has.correction
    if (isCorrecting && matches.some(isSure) && !narrows) choosing = []
    choosing.push(clause)
    isCorrecting = false
  }
  return choosing
}

/** "When is the review? That one sounds good": a later clause chooses what an earlier one only named. */
export function endorsed({ clauses }: Reply): Match[] {
  const [naming, another] = clauses.filter((clause) => clause.matches.length)
  const next = clauses[naming!.index + 1]
  const endorses = next?.stance === 'choice' && next.has.pronoun && !next.strays && (next.has.praise || next.has.choose)
  if (!endorses || another || naming!.stance === 'refusal' || naming!.stance === 'action' || naming!.has.inquiry)
    return []
  return naming!.matches.map((match) => ({
    ...match,
    evidence: 'loose',
    soft: true,
    doubtful: match.doubtful && !match.whole,
  }))
}

/** Matches that agree narrow each other down ("settings, the first one"). Those that do not name several options. */
export function combine(matches: Match[], isMultiple: boolean | undefined): Match {
  const narrowest = matches.reduce((a, b) => (b.options.length < a.options.length ? b : a))
  if (matches.length < 2 || !narrowest.options.length) return narrowest
  const sets = matches.map((match) => new Set(match.options))
  const agreed = narrowest.options.filter((option) => sets.every((set) => set.has(option)))
  if (agreed.length && !isMultiple) return { ...narrowest, options: agreed }
  return {
    options: [...new Set(matches.flatMap((match) => match.options))],
    rule: 'several',
    evidence: matches.find((match) => match.evidence !== 'position')?.evidence ?? 'position',
    several: matches.every((match) => match.several || match.options.length < 2),
    doubtful: !matches.every(isSure),
  }
}

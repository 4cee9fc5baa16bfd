import type { Reply } from './parse'
import type { Reference } from './references/types'
import { tagsOf } from './text/tags'
import { followsPause, isPadding, type Word } from './words/word'

/** A part of a typed set, and whether the reply puts it in or leaves it out. */
export interface Signed {
  readonly reference: Reference
  readonly isIn: boolean
  /** A word says which. Without one, it goes by what came before. */
  readonly isSaid: boolean
}

/** "except", "not", "remove", "skip", "keep". The question's own verb leaves nothing out. */
const leavesOut = ({ is }: Word) =>
  !is.askedVerb && !is.negationAfter && (is.except || is.negation || is.no || is.untick || is.stop || is.keeps)

const putsIn = ({ is }: Word) => is.tick || is.also || is.askedVerb || is.instead

export const isSign = (word: Word) =>
  !!(leavesOut(word) || putsIn(word) || word.is.negationAfter || word.is.but || word.is.both)

/** The yes or no of "logs yes, photos no" and "Photos: no", if one answers the name before it. */
function verdictAfter(after: readonly Word[], isLast: boolean, isTally: boolean) {
  const at = after.findIndex((word) => !isPadding(word) || word.is.yes)
  const word = after[at]
  if (!word || after.slice(0, at + 1).some((it) => followsPause(it) && !it.gap.includes(':'))) return
  if (word.is.yes && !word.is.polite) return { isIn: true, length: at + 1 }
  const endsPart = isLast || isTally || (after[at + 1] ?? word).gap.includes(',')
  return word.is.negationAfter || ((word.is.no || word.is.negation) && endsPart)
    ? { isIn: false, length: at + 1 }
    : undefined
}

/** What the words before a name say of it. Two that leave it out put it in, which is too much to be sure of. */
function signBefore(lead: readonly Word[], first: Word) {
  const start = lead.findLastIndex((word, index) => index > 0 && followsPause(word))
  const own = followsPause(first) && !first.gap.includes(':') ? [] : lead.slice(Math.max(start, 0))
  const outs = own.filter((word, index) => leavesOut(word) && word.is !== own[index - 1]?.is)
  const isDouble =
    outs.some(({ is }) => is.negation && !is.keeps) && outs.some(({ is }) => is.untick || is.stop || is.keeps)
  if (outs.length) return { isIn: isDouble, isSaid: !isDouble }
  return own.some(putsIn) ? { isIn: true, isSaid: true } : undefined
}

export const isEverything = ({ form, start }: Reference, { words }: Reply) =>
  form === 'group' && !!(words[start]!.is.all || words[start]!.is.remainder) && !words[start]!.is.both

/** Each of the references with its sign. */
export function signed(references: readonly Reference[], reply: Reply): Signed[] {
  const { words } = reply
  const afters = references.map(({ end }, index) => words.slice(end, references[index + 1]?.start))
  const isTally = afters.some((after) => verdictAfter(after, false, false)?.isIn)
  const verdicts = afters.map((after, index) => {
    const endsPart =
      index === references.length - 1 || (after.length === 1 && followsPause(words[references[index + 1]!.start]!))
    return verdictAfter(after, endsPart, isTally)
  })
  // A verdict reaches back over "and": "logs and photos no".
  const reach = [...verdicts]
  for (let index = reach.length - 2; index >= 0; index--)
    if (reply.series.has(references[index]!) && tagsOf(afters[index]!).and) reach[index] ??= reach[index + 1]

  const result: Signed[] = []
  references.forEach((reference, index) => {
    const previous = result.at(-1)
    const first = words[reference.start]!
    const lead = index ? afters[index - 1]!.slice(verdicts[index - 1]?.length) : words.slice(0, reference.start)
    const said = reach[index] ? { isIn: reach[index].isIn, isSaid: true } : signBefore(lead, first)
    if (said || !previous) return result.push({ reference, ...(said ?? { isIn: true, isSaid: true }) })
    // After "all", a name can only be an exception: "all - photos".
    if (previous.isIn && isEverything(previous.reference, reply))
      return result.push({ reference, isIn: false, isSaid: /[-–]/.test((lead[0] ?? first).gap) })
    const isListed = !verdicts[index - 1] && lead.every((word) => isPadding(word) || word.is.and || word.is.or)
    const isExcepted = !previous.isIn && isListed && !/[.;!\n]/.test((lead[0] ?? first).gap)
    // "budget to roadmap" and "the music videos" relate two options, and list none.
    const areFigures =
      reference.form === 'number' && previous.reference.form === 'number' && first.gap === ' ' && !lead.length
    const isRelated =
      !areFigures &&
      ![...lead, first].some(
        (word) => (followsPause(word) && !/^ ?[-–] ?$/.test(word.gap)) || word.is.and || word.is.or,
      )
    const isSure =
      (!isRelated || !!verdicts[index - 1]) &&
      (!isExcepted ||
        isEverything(reference, reply) ||
        reply.series.has(previous.reference) ||
        isEverything(references[0]!, reply))
    result.push({ reference, isIn: !isExcepted || isEverything(reference, reply), isSaid: isSure })
  })
  return result
}

import type { Mention } from '../proof/mention'
import { isValue } from '../references/among'
import type { Evidence } from '../../question/types'
import { isLetter, isPadding } from '../words/word'

/** How a mention points at its option, in the terms of a policy, and the name of the rule to report. */
export function evidenceOf({ reference, reply, clause, noun }: Mention): {
  evidence: Evidence
  rule: string
  soft: boolean
} {
  const { form, likeness, start, end } = reference
  const typed = reply.words.slice(start, end)
  const isMended = typed.some(({ mended }) => mended)
  const isInSentence = clause.unexplained.length > 0
  const isBare = reply.references.length === 1 && reply.clauses.every(({ free }) => free.every(isPadding))

  if (form === 'yes-or-no') return { evidence: isBare ? 'label' : 'subset', rule: form, soft: false }
  if (!likeness) {
    const isNamed = form === 'extreme' || form === 'recommendation'
    const position = isValue(reference) ? 'subset' : isBare && !isNamed ? 'bare-position' : 'position'
    const isByLabel = form === 'number' && reference.options[0] !== typed[0]!.number! - 1
    return {
      evidence: isInSentence || isMended ? 'loose' : position,
      rule: reference.several ? 'several' : isByLabel ? 'number-in-label' : form,
      soft: isMended || !!noun || isByLabel || form === 'recommendation',
    }
  }

  const isOneWord = typed.length === 1
  if (isMended) return { evidence: 'loose', rule: 'typo', soft: true }
  if (isBare && likeness.isWhole) return { evidence: 'label', rule: 'label', soft: isOneWord }
  const soft = isOneWord || typed.some(({ is }) => is.broad)
  if (isInSentence) return { evidence: 'loose', rule: 'name-in-sentence', soft }
  if (isBare && isOneWord && isLetter(typed[0]!)) return { evidence: 'badge', rule: 'badge', soft }
  return { evidence: 'subset', rule: 'subset', soft }
}

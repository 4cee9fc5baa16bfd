import type { Finding, Judged } from '../finding'

/** Whether a reply that picked nothing is some answer, as against a pause, a refusal, an exit or a question. */
function isOwnAnswer({ reading, cause, isOpen }: Finding, { unexplained, words, judgements }: Judged) {
  const { kind, rest } = reading
  if (kind === 'unclear') return cause !== 'disabled' && cause !== 'limits' && words.length > 0
  if (kind === 'reject-list' || kind === 'reject') return !!rest
  // "stop using global state" is more likely an answer than a way out.
  if (kind === 'exit') return !!isOpen
  if (kind === 'remark') return judgements.every(({ mention }) => mention.reference.form !== 'recommendation')
  if (kind === 'ambiguous') return unexplained > 0
  // A stem or a stray word in common is too little to ask about: "xstate" is not "state".
  const isSlip = words.some(({ mended }) => mended === 'near')
  const isFaint = judgements.every(({ mention: { reference } }) => reference.isGuess && !isSlip)
  if (kind === 'confirm') return cause !== 'left-over' && judgements.length > 0 && isFaint
  return kind === 'new-topic' && cause !== 'slash-command'
}

/** What a finding comes to where the pills are not the only answers: in an `optional` or an `allowOther` question. */
export function inOpenQuestion(finding: Finding, reply: Judged): Finding {
  const { optional, allowOther } = reply.list.question
  const { kind } = finding.reading
  if (kind === 'select' || kind === 'select-many' || finding.cause === 'slash-command') return finding
  if (optional) return { reading: { kind: 'new-topic', rule: 'optional' } }
  if (!allowOther || !isOwnAnswer(finding, reply)) return finding
  const asks = reply.clauses.every(({ stance }) => stance === 'question')
  return { reading: asks ? { kind: 'question', rule: 'question' } : { kind: 'other', rule: 'own-answer' } }
}

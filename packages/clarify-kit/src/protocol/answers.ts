export interface Choice {
  decision: 'select' | 'abstain' | 'need_more_info'
  choiceId: string | null
  choiceIndex: number
  confidence: number
}

const fieldsOf = (answer: unknown) => Object(answer) as Record<string, unknown>

/** A `choose` answer, or nothing if it is broken or names an option that was not offered. */
export function readChoice(answer: unknown, options: readonly { id: string }[]): Choice | undefined {
  const { decision, choiceId, choiceIndex, confidence } = fieldsOf(answer)
  const isProbability = typeof confidence === 'number' && confidence >= 0 && confidence <= 1
  if (decision === 'abstain' || decision === 'need_more_info') {
    return { decision, choiceId: null, choiceIndex: -1, confidence: isProbability ? confidence : 0 }
  }
  const index = options.findIndex(({ id }) => id === choiceId)
  if (decision === 'select' && isProbability && index >= 0 && (choiceIndex ?? index) === index) {
    return { decision, choiceId: choiceId as string, choiceIndex: index, confidence }
  }
}

/** The message of an `answer` answer, if it has one. */
export function readMessage(answer: unknown): string | undefined {
  const { action, message } = fieldsOf(answer)
  if (action === 'answer_from_context' && typeof message === 'string' && message.trim()) return message
}

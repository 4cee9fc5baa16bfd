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

/** JSON, or a piece of it: a code fence, a list or an object that opens, or a quoted key. */
const DATA = /```|^\s*[[{]|[[{]\s*["'[{]|\{\s*\w+\s*:|"\w+\\?"\s*:|"\s*[\]}]/

/** The message of an `answer` answer, if it has one that is a sentence and not data. */
export function readMessage(answer: unknown): string | undefined {
  const { action, message } = fieldsOf(answer)
  const isSentence = typeof message === 'string' && message.trim() && !DATA.test(message)
  if (action === 'answer_from_context' && isSentence) return message
}

import { z } from 'zod'
import type { Choice } from '../../protocol/answers'
import type { ResolverRequest } from '../../protocol/types'
import { clip } from '../clip'
import { fitOptions } from '../fit-options'
import { factsOf, isAmong } from '../grounding/words'
import { CHOOSE_PROMPT } from './choose-prompt'
import { schemaOf, type Task } from './task'

type ChooseRequest = Extract<ResolverRequest, { task: 'choose' }>
type Fitted = ReturnType<typeof fitOptions>

const QUESTION_SIZE = 1000

/** Under the 0.75 at which a model may select, so that the pick is only suggested. */
const UNBACKED_CONFIDENCE = 0.7

// A model writes the fields in this order, so it says what the reply does before it names an option.
const asked = z.object({
  doing: z.string(),
  intent: z.enum(['remarks', 'asks', 'refuses', 'other', 'chooses']),
  choiceIndex: z.int(),
  confidence: z.number(),
})
const SCHEMA = schemaOf(asked)

/** A host's own `Model` may give a `decision` in place of `intent`, and an id beside the index or in its place. */
const answered = z.object({
  doing: asked.shape.doing.optional(),
  // Anthropic does not promise to keep an enum's case.
  intent: z.string().toLowerCase().pipe(asked.shape.intent).optional(),
  decision: z.enum(['select', 'abstain', 'need_more_info']).optional(),
  choiceId: z.string().nullish(),
  choiceIndex: z.number().nullish(),
  confidence: asked.shape.confidence.nullish(),
})
type Answered = z.infer<typeof answered>

function decisionOf({ intent, decision, choiceIndex }: Answered): Choice['decision'] {
  if (intent && intent !== 'chooses') return 'abstain'
  if (decision) return decision
  if (!intent) throw new Error('It has neither an intent nor a decision.')
  return choiceIndex === -1 ? 'need_more_info' : 'select'
}

function indexOf({ choiceId, choiceIndex }: Answered, shown: Fitted, { options }: ChooseRequest): number {
  if (choiceId === undefined || choiceId === null) return choiceIndex ?? -1
  const byShownId = shown.findIndex(({ id }) => id === choiceId)
  const index = byShownId >= 0 ? byShownId : options.findIndex(({ id }) => id === choiceId)
  if ((choiceIndex ?? index) !== index) throw new Error('Its id and its index disagree.')
  return index
}

/** Cut short, two options may read alike, and a pick of either is then a guess. */
function hasTwin(option: Fitted[number], shown: Fitted) {
  const textOf = ({ label, sublabel, description }: Fitted[number]) => JSON.stringify([label, sublabel, description])
  return textOf(option).includes('…') && shown.some((other) => other !== option && textOf(other) === textOf(option))
}

/** A model that says "asking for a framework", and then gives an index, has not shown that it means that option. */
function isBackedBy(doing: string, option: Fitted[number], shown: Fitted) {
  const isSaid = isAmong(factsOf(doing))
  const scoreOf = ({ label = '', sublabel = '' }: Fitted[number]) => {
    const isWhole = doing.toLowerCase().includes(label.toLowerCase())
    return factsOf(`${label} ${sublabel}`).filter(isSaid).length + (isWhole ? 1 : 0)
  }
  const score = scoreOf(option)
  return score > 0 && shown.every((other) => other === option || scoreOf(other) < score)
}

function choiceOf(answer: Answered, shown: Fitted, request: ChooseRequest): Choice {
  const decision = decisionOf(answer)
  const { data: confidence } = z.number().min(0).max(1).safeParse(answer.confidence)
  const noPick = { choiceId: null, choiceIndex: -1, confidence: confidence ?? 0 }
  if (decision !== 'select') return { decision, ...noPick }

  const choiceIndex = indexOf(answer, shown, request)
  const option = request.options[choiceIndex]
  if (!option) throw new Error('It selects no shown option.')
  if (confidence === undefined) throw new Error('Its confidence is not from 0 to 1.')
  if (hasTwin(shown[choiceIndex]!, shown)) return { decision: 'need_more_info', ...noPick }
  const isBacked = answer.doing === undefined || isBackedBy(answer.doing, shown[choiceIndex]!, shown)
  return {
    decision,
    choiceId: option.id,
    choiceIndex,
    confidence: isBacked ? confidence : Math.min(confidence, UNBACKED_CONFIDENCE),
  }
}

/** Which option does the reply mean? */
export function chooseTask(request: ChooseRequest): Task {
  const shown = fitOptions(request.options)
  return {
    system: CHOOSE_PROMPT,
    prompt: JSON.stringify({ question: clip(request.question, QUESTION_SIZE), options: shown, reply: request.input }),
    schema: SCHEMA,
    read: (answer) => choiceOf(answered.parse(answer), shown, request),
  }
}

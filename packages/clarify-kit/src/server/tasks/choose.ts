import { z } from 'zod'
import { readChoice } from '../../protocol/answers'
import type { ResolverRequest } from '../../protocol/types'
import { DATA_NOTICE, strictObject, type Task } from './task'

const DECISIONS = ['select', 'abstain', 'need_more_info'] as const

// OpenAI's strict mode takes 1,000 enum values in a schema, and 15,000 characters in one long enum.
const MAX_ENUM_IDS = 1000 - DECISIONS.length - 1
const MAX_ENUM_CHARACTERS = 15_000

/** Printable ASCII without the quote and backslash that strict mode refuses, and short enough for the token cap. */
const PLAIN_ID = /^[ !#-[\]-~]{1,80}$/

const SYSTEM = `A person was shown a list of options and asked which one they mean. Decide what their reply means.

- "select": the reply chooses exactly one option. Give that option's id as choiceId and its index as choiceIndex.
- "need_more_info": the reply tries to choose, but fits several options or says too little.
- "abstain": the reply chooses none. It asks about an option, refuses one, wants to do something else to one, or is about something else.

A wrong pick acts on the person's behalf, so select only on evidence. Without a pick, choiceId is null and choiceIndex is -1. confidence is the probability, from 0 to 1, that your decision is right.

Format: {"decision": string, "choiceId": string or null, "choiceIndex": integer, "confidence": number}

${DATA_NOTICE}`

const output = z.object({
  decision: z.enum(DECISIONS),
  choiceId: z.string().nullish(),
  choiceIndex: z.number().nullish(),
  confidence: z.number().nullish(),
})

/** Which option does the reply mean? */
export function chooseTask({ input, options }: Extract<ResolverRequest, { task: 'choose' }>): Task {
  const idsFit =
    options.every(({ id }) => PLAIN_ID.test(id)) &&
    options.reduce((sum, { id }) => sum + id.length, 0) <= MAX_ENUM_CHARACTERS
  const shown = options.map(({ id, label, sublabel }, index) => ({
    index,
    id: idsFit ? id : `o${index}`,
    label,
    sublabel,
  }))
  const idEnum = shown.length <= MAX_ENUM_IDS && { enum: [...shown.map(({ id }) => id), null] }

  return {
    system: SYSTEM,
    prompt: JSON.stringify({ options: shown, reply: input }),
    schema: strictObject({
      decision: { type: 'string', enum: DECISIONS },
      choiceId: { type: ['string', 'null'], ...idEnum },
      choiceIndex: { type: 'integer' },
      confidence: { type: 'number' },
    }),
    maxOutputTokens: 150,
    read(answer) {
      const choice = readChoice(output.parse(answer), shown)
      if (!choice) throw new Error('It selects no shown option, or its index or confidence is wrong.')
      return { ...choice, choiceId: options[choice.choiceIndex]?.id ?? null }
    },
  }
}

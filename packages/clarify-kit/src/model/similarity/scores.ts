import type { ResolverRequest } from '../protocol/types'
import { createVectorCache } from './cache'
import { cosine, embedChecked, type Embed } from './embed'

export type ChooseRequest = Extract<ResolverRequest, { task: 'choose' }>

// Small models read only the start of a text, and the cache's keys must stay small too.
const OPTION_LENGTH = 500
const QUESTION_LENGTH = 200

/** By code points, since a provider may refuse half a surrogate pair. */
const cut = (text: string, start: number, end?: number) => [...text].slice(start, end).join('')

/** An option by itself, as an answer to the question, which gives its words their sense, and with its cues. */
function textsOf({ label, sublabel, description, cues }: ChooseRequest['options'][number], question = ''): string[] {
  const option = cut([label, sublabel, description].filter(Boolean).join('. '), 0, OPTION_LENGTH)
  const asked = cut(question.trim(), -QUESTION_LENGTH)
  const cued = cues?.length ? [cut(`${label}: ${cues.join(', ')}`, 0, OPTION_LENGTH)] : []
  return [option, ...(asked ? [`${asked} ${option}`] : []), ...cued]
}

/** A function that says how near a reply is to each option: its mean cosine to that option's texts. */
export function createScorer(embed: Embed) {
  const cache = createVectorCache(embed)

  return async ({ input, question, options }: ChooseRequest, signal: AbortSignal): Promise<number[]> => {
    const texts = options.map((option) => textsOf(option, question))
    // The reply is not cached: it seldom comes twice, and it is the person's own text.
    const [vectors, replies] = await Promise.all([
      cache.get(texts.flat(), signal),
      embedChecked(embed, [input], signal),
    ])
    const reply = replies[0]!
    const odd = [...vectors.values()].find(({ length }) => length !== reply.length)
    if (odd) {
      cache.clear()
      throw new TypeError(`\`embed\` gave vectors of ${odd.length} and of ${reply.length} numbers. Use one model.`)
    }
    return texts.map((own) => own.reduce((sum, text) => sum + cosine(reply, vectors.get(text)!), 0) / own.length)
  }
}

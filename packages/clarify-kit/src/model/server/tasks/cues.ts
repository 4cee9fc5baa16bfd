import { z } from 'zod'
import { usableCues } from '../../../question/cues'
import type { Option } from '../../../question/types'
import { clip } from '../clip'
import { fitOptions } from '../fit-options'
import { DATA_NOTICE, schemaOf, type Task } from './task'

const SYSTEM = `A chat panel asks "question" and shows "options". People often answer in their own words, without any word of a label.

For each option, give its index and 10 cues: what a person might type when they mean that option and no other. Use synonyms, examples, symptoms and reasons. Each cue is one to three words, in the language of the labels. Repeat no word of a label, and give no cue to two options.

For "Billing", beside "Delivery": "charged twice", "invoice", "card", "overpaid", "receipt".

${DATA_NOTICE}`

const QUESTION_SIZE = 1000

const asked = z.object({ options: z.array(z.object({ index: z.int(), cues: z.array(z.string()) })) })
const SCHEMA = schemaOf(asked)

/** What might people say for each of these options? */
export function cuesTask(question: string | undefined, options: readonly Option[]): Task<string[][]> {
  function read(output: unknown) {
    const written = asked.parse(output).options
    if (written.length !== options.length) throw new Error('It has more or fewer options than it was given.')
    return options.map((_, place) => {
      const own = written.find(({ index }) => index === place)?.cues ?? []
      const cues = usableCues([...new Set(own.map((cue) => cue.trim()).filter(Boolean))])
      if (!cues.length) throw new Error(`It has no cues for the option with the index ${place}.`)
      return cues
    })
  }
  const prompt = JSON.stringify({ question: clip(question, QUESTION_SIZE), options: fitOptions(options) })
  return { system: SYSTEM, prompt, schema: SCHEMA, read }
}

import { DATA_NOTICE } from './task'

// A small model copies the examples' confidence, so that is kept in the range that only suggests.
const example = (reply: string, doing: string, intent: string, choiceIndex = -1) =>
  `${JSON.stringify({ reply })} ${JSON.stringify({ doing, intent, choiceIndex, confidence: 0.7 })}`

const EXAMPLES = [
  example('the ferry was an hour late last week', 'complaining about the ferry', 'remarks'),
  example('the one where I can sleep on the way', 'asking for Night train', 'chooses', 1),
  example('bicycles are how my uncle broke his arm', 'telling a story about bicycles', 'remarks'),
  example("let's pedal there", 'asking for Rent a bicycle', 'chooses', 2),
  example('my calendar is full again', 'giving a fact about their calendar', 'remarks'),
  example('book me a flight', 'wanting a flight', 'other'),
  example('go by water, it is cheaper', 'asking for Ferry', 'chooses', 0),
  example('Nobody sleeps well on a night train.', 'giving an opinion about trains', 'remarks'),
]

/** A change here needs a new run of the evals on a live model. */
export const CHOOSE_PROMPT = `An assistant showed a list of options. The person typed a reply. Most replies choose nothing: mentioning an option is not choosing it. A wrong pick acts on the person's behalf.

- doing: what the person is doing, in a few words that start with a verb, such as "complaining about", "telling a story about", "joking about", "giving a fact about", "asking about" or "asking for".
- intent: "chooses" only if they are asking for one of the options. Otherwise "remarks", "asks", "refuses" or "other".
- choiceIndex: the index of the option that they are asking for, or -1 if there is none or several fit.
- confidence: the probability, from 0 to 1, that you are right. Stay under 0.75 if the reply could be a remark or another option.

${DATA_NOTICE}

Examples, for the options 0 "Ferry", 1 "Night train" and 2 "Rent a bicycle":
${EXAMPLES.join('\n')}`

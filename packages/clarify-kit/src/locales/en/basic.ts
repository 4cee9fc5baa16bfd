import type { Locale } from '../types'
import { commands } from './commands'
import { prompts } from './prompts'
import { words } from './words'

/** Only typed text leads to these, so they load with the reader. */
export const guiding = {
  whichCloser: 'Which one is closer?',
  whichSoundsCloser: 'Which one sounds closer?',
  whichInstead: 'Which one do you mean instead?',
  positionsOfTwo: '"first" or "second"',
  positions: '"first", "last" or a name',
  hesitationLead: 'No rush.',
  hesitationTail: 'You can say {positions}, or tell me one detail.',
  notThatLead: 'Okay, not that one.',
  notThatTail: `Or say "none of these", or tell me what it's called.`,
  noTail: 'Or say "none of these", or tell me where it is{places}.',
  ambiguousLead: 'That fits more than one.',
  missLead: `I'm not sure which one that is.`,
  secondMissTail: 'You can say {positions}, or describe it in 3–6 words.',
  lastMissTail: 'Or tell me what you need in 3–6 words{example}.',
  example: ' (like "{example}")',
  noiseLead: `I didn't catch that.`,
  noiseTail: 'Reply {positions}, say "none of these", or {detail}.',
  oneDetail: 'tell me one detail',
  fewWords: 'describe it in 3–6 words',
  pastEndLead: 'The list has only {count}.',
  unavailableLead: '{label} is unavailable.',
  softTailOfTwo: 'If you meant the other one, pick it below.',
  softTail: 'If you meant another one, pick it below.',
  namedLead: 'That fits {labels}.',
  narrowedLead: '{fitting} of them fit.',
  noFitLead: 'Nothing in the list fits that.',
  tickedLead: 'So far: {labels}.',
  noTicksLead: 'Nothing is chosen.',
  tickedTail: 'Say "done" when that is all.',
  unweighedLead: `I can't take "{words}" into account.`,
  answerListed: 'Yes, the list has {labels}.',
  answerNotListed: 'No, only {labels}.',
  answerList: 'The list has {labels}.',
  answerPartList: 'The list has {count}, including {labels}.',
  answerCount: 'The list has {count}.',
  answerPosition: 'That one is {label}.',
  answerOpened: 'You just opened {label}.',
  answerUnknown: `I don't see that in this chat. Want me to show it again?`,
}

/** English, without what only forms and lists on a server need. */
export const basicEnglish: Locale = {
  code: 'en',
  words: { ...words, ...commands },
  prompts: { ...prompts, ...guiding },
}

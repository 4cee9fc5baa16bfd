import type { Locale } from '../types'
import { commands } from './commands'
import { prompts } from './prompts'
import { words } from './words'

/** Only the reader says these, so they load with it. */
const answers = {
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
  prompts: { ...prompts, ...answers },
}

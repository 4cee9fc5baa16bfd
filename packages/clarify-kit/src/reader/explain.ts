import type { Reading } from '../question/types'

/** What each rule saw. A rule that picks says only what pointed at the option; its frame and doubts say the rest. */
const SAW: Record<string, string> = {
  'exact-label': 'The reply is exactly a label',
  label: 'The reply is a label, with only courtesy around it',
  subset: 'The reply has words of an option',
  'name-in-sentence': 'A sentence has words of an option',
  typo: 'A misspelt or shortened word leads to an option',
  badge: 'The reply is the letter that a label carries',
  position: 'The reply has a position in the list',
  number: 'The reply has the number of a place in the list',
  'number-in-label': 'The reply has a number that a label holds',
  letter: 'The reply has the letter of a place in the list',
  extreme: 'The reply asks for the earliest, latest, cheapest or dearest',
  date: 'The reply has a date',
  amount: 'The reply has an amount',
  ending: 'The reply has the last digits of a number',
  recommendation: 'The reply asks for the recommended option',
  'yes-or-no': 'The reply says yes or no, and the options allow or deny',
  several: 'The reply names more than one option',
  description: 'The reply shares words with what is said of an option',
  assent: 'The reply agrees, but names no option',
  'past-end': 'The position is past the end of the list',
  'no-fit': 'No option has that date or amount',
  disabled: 'The option is disabled',
  limits: 'Too few or too many options were chosen',
  policy: 'The question’s type needs a closer match',
  'model-first': 'The question’s type leaves such text to the model or the host',
  hesitation: 'The reply is a pause',
  'bare-no': 'The reply is a bare no',
  'not-that': 'The reply refuses, but names no option',
  'refused-option': 'The reply refuses an option',
  'refused-one-of-two': 'The reply refuses one of two options',
  'all-refused': 'The reply refuses every option',
  'other-one': 'The reply asks for the other option',
  'not-other': 'The reply speaks of the other option without asking for it',
  'list-rejection': 'The reply refuses the whole list',
  'no-to-all': 'A no has now refused the whole list',
  more: 'The reply asks for more options',
  'stop-word': 'The reply is a lone stop word',
  exit: 'The reply leaves the question',
  question: 'The reply asks about the options or the chat',
  remark: 'The reply names an option without choosing it',
  'command-or-question': 'The reply asks for something that no option has',
  'no-overlap': 'The reply is a sentence with next to nothing of the list in it',
  'own-answer': 'The reply is no option, and the question takes answers in the person’s own words',
  optional: 'The reply is no sure pick, and the options are only suggestions',
  'slash-command': 'The reply is a slash command',
  hint: 'The reply is a word or two that fit no option',
  noise: 'The reply is noise',
  blank: 'The reply is blank',
  'too-long': 'The reply is too long to be a pick',
  click: 'A pill was pressed',
  confirmed: 'The reply says yes to what the kit asked',
  'qualified-yes': 'The reply says yes, but with more than the kit can weigh',
  declined: 'The reply says no to what the kit asked',
  ticked: 'The reply ticks or unticks options',
  page: 'The reply asks for another page of the list',
  'previous-question': 'The reply goes back to an earlier question',
  'several-questions': 'The reply answers more than one question, or corrects an earlier answer',
  detail: 'The reply is the detail to search by',
  'come-back': 'The reply returns to the last list',
  'local-answer': 'The answer is on screen',
  'model-answer': 'A model answered from what is on screen',
  'model-choice': 'A model pointed at the option',
  'max-attempts': 'Too many replies in a row fitted nothing',
  'nothing-open': 'No list is open',
  'off-menu': 'Only exact labels and positions are being read',
  'stale-click': 'The click was on a list that is no longer live',
  unread: 'The kit could not use the reply, so it is the host’s',
  'not-read': 'The reader could not be loaded, or failed',
  'other-list': 'The reply is to a list that is no longer open',
  'asked-again': 'The host has spoken since the question was put, so a bare yes takes no act',
  'late-answer': 'Something else happened while the model was being asked',
}

/**
 * Why a reply was read as it was, as an English sentence or two for a log or a debug panel. It takes a reading or an
 * outcome. The wording may change in any release.
 */
export function explainReading({
  kind,
  rule,
  frame,
  doubts,
}: Pick<Reading, 'rule' | 'frame' | 'doubts'> & { kind?: string }): string {
  const saw = SAW[rule] ?? (rule.startsWith('scope_cue') ? 'The reply names a scope' : `The rule "${rule}" decided`)
  const held = doubts?.length ? ` It was not selected at once: ${doubts.join('; ')}.` : ''
  if (kind === 'ambiguous')
    return `${saw}${rule === 'several' ? ', and nothing was selected' : ', but that fits more than one option'}.${held}`
  return `${saw}${frame ? `, and ${frame}` : ''}.${held}`
}

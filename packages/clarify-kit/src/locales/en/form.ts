import { phrases } from '../phrases'
import type { FormWords, Prompts } from '../types'

export const formWords: FormWords = {
  skip: phrases(
    'skip, skipping, skipped, pass, next, move on, moving on, blank, leave blank, leave empty, leave out, leave open',
    'leave unanswered, n a, na, not applicable, doesnt apply, does not apply, not relevant, no preference, no pref',
    'no opinion, dont care, do not care, doesnt matter, does not matter, none of your business, come back to',
  ),
  tell: 'answer,answering,say,tell,share,comment,disclose,specify',
  send: phrases(
    'send, send off, submit, done, all done, im done, finish, finished, all set, no change, nothing to change, all',
    'everything, all correct',
  ),
  change: phrases(
    'change, changed, switch, swap, make, set, put, update, fix, edit, replace, redo, revisit, go back, back to',
    'should be, should have been, should say, shouldve been, supposed to be, my bad, mistake, typo, correction',
    'misclick, misclicked',
  ),
  remove: 'off,out,scrap,scratch,lose,ditch,cancel',
  keep: 'keep,same,leave,as is,as was,unchanged,no change',
  question: 'question,q,qn,answer,step',
  previous: 'previous,prev,undo,last question,last answer,one before,question before,take back',
  default: 'default',
  talk: phrases(
    'discuss, talk about, talk through, chat about, before choosing, before i choose, before answering',
    'before i answer, before picking, before i pick, dont understand, do not understand, dont get, confused',
    'confusing, rephrase',
  ),
  again: 'i said,i just said,i already said,i told you',
  alters: 'dozen,half,quarter,couple,few,minus,negative',
  with: 'with,without,w',
}

/** Only typed replies to forms and fields, and lists on a server, lead to these. */
export const formPrompts = {
  answeredLead: '{title}: {words}.',
  requiredLead: 'This one needs an answer.',
  leavingLead: 'Your answers so far would be lost.',
  numberLead: 'It must be a number.',
  integerLead: 'It must be a whole number.',
  emailLead: 'It must be an email address.',
  uriLead: 'It must be a full address, like https://example.com.',
  dateLead: 'It must be a date, like 2027-03-10.',
  dateTimeLead: 'It must be a date and a time, like 2027-03-10T09:30:00Z.',
  minLead: 'It must be at least {min}.',
  maxLead: 'It must be at most {max}.',
  minLengthLead: 'It must have at least {min} characters.',
  maxLengthLead: 'It must have at most {max} characters.',
  loadFailedLead: `I couldn't load the options.`,
  retryPill: 'Try again',
} satisfies Partial<Prompts>

import type { Series, Words } from './word-lists'

export type { Series, Words }

/** Every string that a person reads. `{name}` is filled in. */
export interface Prompts {
  which: string
  whichCloser: string
  whichSoundsCloser: string
  whichInstead: string
  /** The base of a `multiple` question. */
  whichMany: string
  /** `{label}` */
  didYouMean: string
  firstTailOfTwo: string
  firstTail: string
  manyTail: string
  /** What `{positions}` is in a list of two. */
  positionsOfTwo: string
  positions: string
  hesitationLead: string
  /** `{positions}` */
  hesitationTail: string
  notThatLead: string
  notThatTail: string
  /** Leads after "no", and after an exit. */
  noLead: string
  /** `{places}` is the sublabels in brackets, after a space, or nothing. */
  noTail: string
  ambiguousLead: string
  missLead: string
  /** `{positions}` */
  secondMissTail: string
  /** `{example}` is the `example` string, or nothing. */
  lastMissTail: string
  /** `{example}` */
  example: string
  noiseLead: string
  /** `{positions}`, and `{detail}`, which is one of the next two. */
  noiseTail: string
  oneDetail: string
  fewWords: string
  /** `{count}` */
  pastEndLead: string
  /** `{label}` */
  unavailableLead: string
  /** `{min}`, `{max}` */
  limitsLead: string
  refineLead: string
  refine: string
  refineTail: string
  confirmExit: string
  exit: string
  /** `{label}` */
  softLead: string
  softTailOfTwo: string
  softTail: string
  nonePill: string
  startOverPill: string
  morePill: string
  donePill: string
  /** `{labels}` */
  answerListed: string
  /** `{labels}` */
  answerNotListed: string
  /** `{labels}` */
  answerList: string
  /** `{labels}`, `{count}`: only part of the list is on screen. */
  answerPartList: string
  /** `{count}` */
  answerCount: string
  /** `{label}` */
  answerPosition: string
  /** `{label}` */
  answerOpened: string
  answerUnknown: string

  // A locale may leave the strings below out, and they are then said in English.
  /** The tail for a list of one. */
  oneTail?: string
  /** The pill that declines a list of one. */
  noPill?: string
  /** The tail under a host's own question, which need not be a search for a thing. */
  plainTail?: string
  /** The tail of an `allowOther` question. */
  otherTail?: string
  /** Asks for an answer in the person's own words. */
  ownAnswer?: string
  /** Asks for the value of a field. */
  typeAnswer?: string
  /** The pill that asks for an own answer. */
  otherPill?: string
  /** `{labels}`: the few options that a reply fitted. */
  namedLead?: string
  /** `{fitting}`: how many options a reply fitted. */
  narrowedLead?: string
  /** No option has the date or the amount. */
  noFitLead?: string
  /** `{from}`, `{to}`, `{fitting}` */
  pageLead?: string
  /** `{labels}` */
  tickedLead?: string
  /** Nothing is ticked any more. */
  noTicksLead?: string
  /** Says how to submit. */
  tickedTail?: string
  /** Turns a page back. */
  previousPill?: string
  /** Undoes a narrowing. */
  allPill?: string
  /** `{number}`, `{total}`, and `{header}`, which is the header after a colon, or nothing. */
  progressLead?: string
  /** Forwards a reply that the kit could not use. */
  forwardPill?: string
  /** Returns to the question before. */
  backPill?: string
  /** `{words}`: what a reply said beside its choice of an act. */
  unweighedLead?: string
  /** The tails of an `exhaustive` question, of one pick and of several. */
  closedTail?: string
  closedManyTail?: string
  /** The question of an approval that has no `text`. */
  approval?: string
  allowPill?: string
  alwaysPill?: string
  denyPill?: string
  /** Asks again after a yes that said more. A yes to it allows. */
  allowAsItIs?: string
  /** The mark on a recommended option. */
  recommended?: string
  /** The mark on a default. */
  default?: string
  /** The question and the tail of a form's review. */
  review?: string
  reviewTail?: string
  /** What the review shows for a skipped question, and for an empty choice. */
  skipped?: string
  nothingChosen?: string
  sendPill?: string
  skipPill?: string
  /** `{words}`: a field's default, or the answer that it had. */
  keepPill?: string
  declinePill?: string
  cancelPill?: string
  /** `{title}`, `{words}`: an answer that a reply gave to another question than the open one. */
  answeredLead?: string
  /** After a try at skipping what cannot be skipped. */
  requiredLead?: string
  /** Before a form with answers is left. */
  leavingLead?: string
  /** What a field takes. */
  numberLead?: string
  integerLead?: string
  emailLead?: string
  uriLead?: string
  dateLead?: string
  dateTimeLead?: string
  /** `{min}`, `{max}` */
  minLead?: string
  maxLead?: string
  minLengthLead?: string
  maxLengthLead?: string
  /** `loadOptions` failed, or took too long. */
  loadFailedLead?: string
  retryPill?: string
}

/** What people say to a form, as phrases parted by commas. Articles, pronouns and courtesy in them are ignored. */
export interface FormWords {
  /** Leaves a question unanswered: "skip", "leave blank". */
  skip: string
  /** Skips when it is negated: "answer", "say". */
  tell: string
  /** Sends the review: "send", "no changes". */
  send: string
  /** Corrects an answer: "change", "should be". */
  change: string
  /** Takes an option out of an answer: "off". */
  remove: string
  /** Keeps the answer that a question has: "same". */
  keep: string
  /** Stands beside a question's number: "question", "q". */
  question: string
  /** The question that was answered last: "previous", "undo". */
  previous: string
  /** A question's default. */
  default: string
  /** Talks about the question, and does not answer it: "discuss". */
  talk: string
  /** Says that the reply repeats an earlier one: "I said". */
  again: string
  /** Makes a number another: "dozen", "minus". */
  alters: string
  /** Parts two answers, as "and" does: "with". */
  with: string
}

/** A language, as plain data. */
export interface Locale {
  /** Its BCP 47 tag, which sets how labels are joined into a sentence. */
  code: string
  /** A list that the language has no use for is left out. */
  words: Partial<Words & Series>
  prompts: Prompts
  /** Left out, they are the English ones. */
  formWords?: FormWords
}

/** What the reader needs of a locale, so that `interpret` comes without the prompts. */
export type Language = Pick<Locale, 'code' | 'words'>

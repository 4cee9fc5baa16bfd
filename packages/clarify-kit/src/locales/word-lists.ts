/**
 * A language's words, by what they do in a reply. Each is a comma-separated list of words and phrases. The longest
 * phrase wins, one may stand in several lists, and case, accents and apostrophes do not matter.
 */
export interface Words {
  /** Words that change nothing: "just", "really", "me". */
  filler: string
  /** "to", "with". */
  preposition: string
  /** "the", "that", "my". */
  article: string
  /** The words of `article` that make a thing the person's own: "my". */
  possessive: string
  /** Courtesy and polite wrappers: "please", "can you". */
  polite: string
  /** The words of `polite` that are said to someone: "thanks", "hi". */
  greets?: string
  /** The phrases of `polite` that start a request: "can you". */
  request: string
  /** Points at something already named: "it", "their". */
  pronoun: string
  /** A person as an object: "me", "her". */
  person?: string
  /** Starts a clause as its subject: "she", "it's". */
  subject?: string
  /** The subjects that are the person or the assistant: "I", "we", "you". */
  speaker?: string
  /** Points at all the options: "these", "each". */
  plural?: string
  /** Changes what a verb does to its object: the "off" of "take it off". */
  particle?: string
  /** Stands in for an option: the "one" of "the blue one". */
  one: string
  /** "option", as in "option 2". */
  item: string
  /** "number", as in "number 2". */
  numberSign: string
  /** The list as a whole: "the options". */
  list: string
  and: string
  or: string
  /** Starts a clause that goes on: "then", "so". */
  then: string
  /** The words of `then` that draw a conclusion: "so". */
  concludes?: string
  /** Starts a clause that objects: "but". */
  but: string
  /** Starts a clause that explains: "because". */
  reason?: string
  /** Says how things stand: "I'm", "we have", "there". */
  state?: string
  /** Puts a clause in the past, where `pastEnding` does not show it: "was", "broke", "already". */
  past?: string

  /** Verbs of choosing: "go with", "open". */
  choose: string
  /** The verbs of `choose` that say nothing good of what they choose, so that it may be for deleting: "pick". */
  picks?: string
  /** The verbs of `choose` that surely choose, and want what they choose: "use", "would like". */
  prefers?: string
  /** Verbs of opening, which make "from …" a scope cue. */
  open: string
  /** Verbs of choosing whose object may be a quantity: the "take" of "I'll take 2". */
  wants?: string
  /** Verbs that take up an offer, unless the question asks for something else: "book", "read". */
  takeUp?: string
  /** Verbs that may look into an option or may choose it, so the kit asks: "check". */
  examine?: string
  /** Verbs that choose where something goes: the "put" of "put it in Drafts". */
  place?: string
  /** Leads to a verb: "let's", "want to". */
  wish?: string
  /** Says that a description of an option follows: "I mean". */
  points: string
  /** Approval: "great", "works". */
  praise: string
  /** The words of `praise` that say yes by themselves: "fine". */
  approves?: string
  /** Approval that gives a reason, which the host should hear: "simpler". */
  merit?: string
  /** Approval that is a verb: "works", "will do". */
  suits?: string
  /** Takes back what came before: "actually", "I meant". */
  correction: string
  /** The words of `correction` that take a pick back even with nothing after them: "oops". */
  retracts?: string
  /** "maybe", "I guess". */
  hedge: string
  /** At the start of a clause, it only supposes a choice: "if". */
  condition: string
  /** Reports what others think, which is not yet a choice: "heard". */
  hearsay: string
  /** Puts the choice off: "not yet", "someday". */
  later?: string
  /** Scoffs at what was named: "lol", "yikes". */
  scorn?: string
  /** Refuses when a word follows it: the "too" of "too small". */
  too?: string
  /** Points at the recommended option: "your recommendation". */
  recommended?: string
  /** Leaves the choice to the assistant: "your call". */
  defers?: string
  /** Makes the name after it a point of reference, not a choice: "next to", "than". */
  relative: string
  /** The words of `relative` that put one name before another: the "over" of "D over E". */
  over: string
  /** Verbs after which `through` works like `over`: the "prefer" of "I prefer D to E". */
  favours?: string
  /** A pause that may open any sentence: "hmm". */
  pause: string
  /** A pause that says so: "not sure", "let me think". */
  undecided?: string
  yes: string
  no: string
  /** Refuses its whole clause, wherever in it it stands: "not", "wrong". */
  negation: string
  /** The words of `negation` that stand after what they refuse, and end its clause. */
  negationAfter: string
  /** Refuses what follows it: "except", "instead of". */
  except: string
  /** Verbs of choosing that, when negated, complain: the "get" of "I didn't get it". */
  gets?: string
  /** Says that a thing is fine, when it is negated: "problem". */
  trouble?: string
  /** Says that a thing is fine, and does not choose it: "intact". */
  unharmed?: string
  /** Rejects the list: "none", "something else". */
  none: string
  /** After a negation, says that the list lacks something: the "here" of "mine isn't here". */
  listed?: string
  /** "other", as in "the other one". */
  other: string
  /** Asks for more results. */
  more: string
  /** A lone stop word: "cancel". */
  stop: string
  /** The words of `stop` that destroy what they are said of: the "cancel" of "cancel my order". */
  cancels?: string
  /** A clear way out: "never mind". */
  exit: string
  /** Verbs that exit when their object is the task: the "drop" of "drop it". */
  abandon?: string
  /** Makes the task of any noun: the "whole" of "cancel the whole order". */
  whole?: string
  /** Exits, unless it comes with a pick: "bye". */
  farewell?: string
  /** Says that a need has passed: "anymore". */
  noLonger?: string
  /** Declines to cancel: "keep going". */
  stay: string
  /** Returns to a list: "back to". */
  back: string
  /** Announces a change of topic: "by the way". */
  shift?: string

  /** Question words: "what", "how". */
  wh: string
  /** The question words that ask for a name: "what", "which". */
  which: string
  /** The question word that asks for a way: "how". */
  manner?: string
  /** Particles that do the work of a question mark. */
  questionMark: string
  /** Makes a question when it comes first: "is", "does". */
  auxiliary: string
  /** Leads to a verdict, good or bad: "sounds", "seems". */
  copula: string
  /** Says that an option would do: the "would" of "D would suffice". */
  modal: string
  /** Makes a question wherever it stands: "tell me", "details". */
  inquiry: string
  /** Makes a topic of what follows: "about". */
  about: string
  /** Makes it a question about the list: "differ", "recommend". */
  compare: string
  /** Verbs that act on an option without choosing it: "delete", "rename". */
  action: string
  /** Other imperatives: "search", "call". */
  command: string
  /** Words so common that a sentence may hold them by chance: "yesterday", "home". */
  everyday: string
  /** Words so broad that a pick resting on them is soft: "settings". */
  broad: string

  /** The words of `action` that destroy: "delete". These six lists take an infinitive, and its other stems after bars. */
  destroys?: string
  /** Verbs that spend, or otherwise cannot be taken back: "pay". */
  commits?: string
  /** Verbs that put something before others: "send". */
  sends?: string
  /** Verbs that give leave: "allow". */
  grants?: string
  /** Verbs that refuse it: "deny". */
  denies?: string
  /** Verbs that leave a thing as it is: "keep". */
  keeps?: string
  /** The words of those lists that are more likely a noun at the start of a label: "email". */
  alsoNoun?: string
  /** Makes a choice last: "always". */
  lasting?: string
  /** The words of `lasting` that may instead be about the thing: the "permanently" of "delete permanently". */
  forever?: string
  /** Makes it last for a time: "session". */
  awhile?: string
  /** Keeps it from lasting: "this time". */
  once?: string
  /** Leads to what the person may do themselves, or is only asking about: "can I", "let me". */
  indirect?: string
  /** Adds nothing, even to an act: "now", "really". */
  emphasis?: string

  top: string
  middle: string
  last: string
  /** Second to last. */
  penultimate: string
  /** The smallest time or date. */
  earliest: string
  latest: string
  /** The words of `latest` that look back: "most recent". */
  recent?: string
  cheapest: string
  dearest: string
  /** "all", "both". */
  all: string
  /** The words of `all` that mean exactly two. */
  both: string
  /** The options that were not named: "the rest". */
  remainder?: string
  /** "either", "any". */
  any: string
  /** Joins the ends of a range: the "to" of "1 to 3". */
  through: string
  /** Makes an ordinal of the digits before it: "nd". */
  ordinalSuffix: string
  /** Names of money that are no currency sign: "euros". */
  currency: string
  am: string
  pm: string
  /** Makes an hour of the number before it. */
  oclock?: string

  /** Before an hour: the "at" of "at 3". */
  atTime?: string
  /** Before the hour that is the latest: "by". */
  byTime?: string
  /** Joins the ends of a range of times, as `through` does: "till". */
  until?: string
  /** Twelve o'clock. */
  noon?: string
  /** Half an hour after the hour beside it. */
  halfPast?: string
  /** Half an hour before it: the "halb" of "halb zehn". */
  halfTo?: string
  quarterPast?: string
  quarterTo?: string
  /** Before noon. */
  morning?: string
  /** About half past twelve: "lunchtime". */
  midday?: string
  /** From noon to five. */
  afternoon?: string
  /** From five. */
  evening?: string
  /** The parts of the day that are today's: "tonight". */
  thisDay?: string
  /** The words of `laterThan` that mean only the next day: "day after". */
  nextDay?: string
  /** Saturday and Sunday. */
  weekend?: string

  /** Beside a weekday, the one after today: "next". */
  coming?: string
  /** Beside a weekday, the one before today: "last". */
  gone?: string
  /** Before a date or a time: "before". */
  earlierThan?: string
  /** Before a date or a time: "after". */
  laterThan?: string
  /** Beside an amount: "under". */
  below?: string
  /** Beside an amount: "over". */
  above?: string
  /** Beside an amount or a time: "up to". */
  atMost?: string
  /** Beside an amount or a time: "at least". */
  atLeast?: string
  /** Beside an amount or a time: "about". */
  roughly?: string
  /** Before two amounts: "between". */
  between?: string
  /** Before the last digits of a number: "ending in". */
  endingIn?: string

  /** Adds to what is ticked: "also". */
  also?: string
  /** Verbs that tick an option: "add". */
  tick?: string
  /** Verbs that untick one: "remove". */
  untick?: string
  /** Replaces what is ticked: "only". */
  only?: string
  /** Replaces it too: "instead". */
  instead?: string
  /** Corrects an earlier pick: "I meant". */
  meant?: string
  /** As a whole reply, turns the page: "more". */
  nextPage?: string
  /** As a whole reply, returns to the page or the question before: "go back". */
  goBack?: string
  /** As a whole reply, undoes a narrowing: "show all". */
  showAll?: string
  /** As a whole reply, submits what is ticked: "that's all". */
  submit?: string

  /** Stands next to a scope's name: "from". */
  from: string
  /** Asks whether what comes before it is listed: "in the list". */
  member: string
  /** Asks whether something exists: "is there". */
  exists: string
  /** "how many". */
  count: string
  /** Asks to hear something again: "remind me". */
  recall: string
  /** Asks what was opened: "did you open". */
  opened: string
  /** Asks about an error: "went wrong". */
  error: string
}

/** Lists whose commas part meanings, and whose bars part spellings of one meaning: `"one,two|both,three"`. */
export interface Series {
  /** From one, in order. */
  numbers: string
  /** From twenty, in order. */
  tens?: string
  /** The powers of ten, from ten. One that has no word is left empty. */
  scales?: string
  /** From first, in order. */
  ordinals: string
  /** From January, in order. */
  months: string
  /** Spellings that count as one word. */
  forms: string
  /** How a plural becomes its singular: `"ies|y,s|"`. */
  endings: string
  /** The ending that marks an unknown word as a verb in the past: `"ed"`. */
  pastEnding: string
  /** Endings that a verb of a label may be typed with: `"ing"`. */
  verbEndings?: string
  /** Endings that leave a verb an order or a wish, the infinitive's first: `"ar|er,a,alo"`. */
  orderEndings?: string
  /** The runs of `inflections` that change nothing. With any other, a reply does not select. */
  plainEndings?: string
  /** In a script without spaces, the range of characters that spell endings and particles: `"ぁ-ゖ"`. */
  inflections: string
}

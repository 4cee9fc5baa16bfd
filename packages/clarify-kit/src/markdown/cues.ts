// The English wording by which a list is told to be a choice. Each pattern is tried on one sentence.

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i')

const ALTERNATIVE = 'option|approach|choice|alternative|way|path|route|direction|solution|idea|candidate|variant'
const THESE = '(these|those|them|the (above|following|others|two|three|four))'
const MARKER = '(option )?([a-e]|\\d)'

/** Asks for one of the items, whatever they are. */
export const ASKS_TO_CHOOSE = anyOf(
  `(^\\W*|[,:;–—] ?|\\b(so|know|me|say|confirm|choose|pick) )which( (ones?|of|(${ALTERNATIVE})s?)\\b| (do|did|would|should|shall|will|you|sounds|works|fits|suits|feels)\\b|\\W*$)`,
  `^\\W*which (is|are|seems|looks|best|matters)\\b.*\\?`,
  `\\b(pick|choose|select) (one|an? (${ALTERNATIVE}|number|letter)|from|your favou?rite)\\b`,
  `\\b(reply|respond|answer) with (just )?(the|a|an|your) (number|letter|choice|${ALTERNATIVE})`,
  `(^|\\b(with|say|type|want|prefer) )${MARKER}(, ${MARKER})*,? or ${MARKER}\\b`,
  `\\b(any|either) of ${THESE} (appeal|work|sound|interest|suit|fit|look good)`,
  `\\bone of ${THESE}\\b.*\\?`,
  `\\b(go|proceed|start) with ${MARKER}\\b.*\\?`,
  "\\b(enter|what's|what is|know|me|have|need) (your|a) (choice|pick|preference|decision)\\b",
  '\\bwhichever\\b.* you\\b',
  '\\bwhat (do|would) you prefer\\b',
  '\\bwhat (\\w+ )?(sounds|works|suits)\\b',
  '^(your (call|choice|pick)|up to you|preference)\\b',
)

/** "Which card should I charge?" is about the list if the list is one of cards. */
export const WHICH_THING = /\bwhich (\w{3,}).*\?/i

/** Hands the turn over. After steps or findings that asks for no pick, and after alternatives it does. */
export const HANDS_OVER = anyOf(
  '\\bhow (would|do|should|shall) (you|i|we)\\b',
  "\\b(how|what) you('d| would)? (like|want|prefer|think|decide)",
  '\\bwhat (do you (think|want)|would (you like|be|help)|should (i|we))\\b',
  '\\b(would|do) you (rather|prefer)\\b',
  '\\b(thoughts\\?|leaning|say the word)',
  '^\\W*which\\b.*\\b(prefer|like|want|should|shall|best)\\b',
)

/** Presents what follows as alternatives. */
export const OFFERS = anyOf(
  `\\b(${ALTERNATIVE}|possibilitie|suggestion|method)s\\b`,
  '\\b(either|one of|possible)\\b',
  '\\b(i|we|you) (can|could)\\b',
)

/** Just before a list, puts a question to the reader that the items answer. */
export const ASKS_AHEAD = anyOf(
  '\\bwhich\\b.*\\?\\W*$',
  '\\b(what|how|who|where|when)\\b.*\\b(you|your|should|shall)\\b.*\\?\\W*$',
  '\\b(tell me|let me know|confirm|choose|say) (which|whether|how you)\\b',
  '^\\W*(please )?(choose|pick|select)\\b',
  '\\byour (options|choices) ?(are)?:',
)

/** The start of a question that each item ends: "Would you like me to:". */
export const STEM = /(^\W*|[:,–—] )(would (you|it)|do you|did you|are you|should|shall|want me)\b[^.?!]*$/i

/** Says that the items are all to be done, or were done. */
export const STEPS = anyOf(
  '\\b(in (this )?order|step[- ]by[- ]step|(these|following) steps|(the|my) plan)\\b',
  "\\bi('ll| will)( do the following)?:",
)

/** An item that is itself a question to the reader. */
export const QUESTION = anyOf(
  '\\b(what|which|who|where|when|why|how)\\b[^.]*\\?',
  '(^|[.:–—-] )(is|are|do|does|did|can|could|should|would|will|have|has|any)\\b[^.]*\\?',
)

import { endsWell } from './endings'
import { isOrderedFor } from './frames'
import { endOfApproval, hasVerbInTail } from './grammar'
import type { Row } from './mention'
import {
  followsBareExit,
  followsBareNo,
  hasSecondThoughts,
  hasVerbAfterAside,
  isConditional,
  isEchoed,
  isInPassing,
  isListedWithUnknown,
  isObjectedTo,
  isOthersChoice,
  isPraiseQualified,
  isPutOff,
  mayBeScorn,
  opensSpeech,
  saysHowThingsStand,
} from './of-sentence'
import {
  isAltered,
  isLooseWord,
  isOnlyDescribed,
  isPartOfOtherThing,
  isUsedAsVerb,
  mayBeQuantity,
  mayCountOtherThings,
} from './of-words'

/** The reasons to hold back from an option that seems chosen. With one of these, the kit asks first. */
export const doubts: readonly Row[] = [
  // The words may not mean the option.
  {
    name: 'the words are only like the option’s',
    example: 'cedarwood',
    test: ({ reference }) => reference.isGuess,
  },
  {
    name: 'the name is not quite the option’s',
    example: 'borrow the upstairs attic',
    test: isAltered,
  },
  {
    name: 'the name may be part of another thing’s',
    example: 'get me the cedar bookings',
    test: isPartOfOtherThing,
  },
  {
    name: 'one word of the name is in a phrase',
    example: 'loft in town',
    test: isLooseWord,
  },
  {
    name: 'the word is used as a verb',
    example: 'borrow it with a voucher',
    test: isUsedAsVerb,
  },
  {
    name: 'it rests on the sublabel',
    example: 'skylight, how grand',
    test: isOnlyDescribed,
  },
  {
    name: 'the position may be among other things',
    example: 'take the last train',
    test: mayCountOtherThings,
  },
  {
    name: 'the position may only open a sentence',
    example: 'first, a word on parking',
    test: opensSpeech,
  },
  {
    name: 'the number may be a quantity',
    example: 'I need 2',
    test: mayBeQuantity,
  },
  {
    name: 'the letter may be a stray key',
    example: 'b',
    test: ({ reference, reply }) => reference.form === 'letter' && reply.words.length === 1 && !reply.list.isMarked,
  },

  // The sentence may not choose it.
  {
    name: 'it hangs on a condition',
    example: 'if we take cedar',
    test: isConditional,
  },
  {
    name: 'the choice may be another’s, or old',
    example: 'my parents prefer cedar',
    test: (it) => isOthersChoice(it) && !isOrderedFor(it),
  },
  {
    name: 'a verb follows that may be its own',
    example: 'cedar on fridays is a zoo',
    test: (it) => !endOfApproval(it) && endsWell(it) && hasVerbInTail(it),
  },
  {
    name: 'its own verb may follow an aside',
    example: 'cedar, for example, is cold',
    test: hasVerbAfterAside,
  },
  {
    name: 'its praise is qualified',
    example: 'cedar works badly',
    test: isPraiseQualified,
  },
  {
    name: 'it says how things stand',
    example: 'cedar is fine as it is',
    test: saysHowThingsStand,
  },
  {
    name: 'it comes up in passing',
    example: 'my calendar crashed, cedar, then the printer',
    test: isInPassing,
  },
  {
    name: 'the "no" beside it may refuse it',
    example: 'maple no cedar',
    test: followsBareNo,
  },
  {
    name: 'the way out before it may drop only it',
    example: 'never mind cedar',
    test: followsBareExit,
  },
  {
    name: 'it may be who is spoken to',
    example: 'thank you cedar',
    test: ({ via, governor, reference }) => via.greets && !governor && reference.form === 'name' && !via.article,
  },
  {
    name: 'it may be said in scorn',
    example: 'cedar, yikes',
    test: mayBeScorn,
  },

  // What follows may take it back.
  {
    name: 'something else is beside it',
    example: 'cedar, or maybe walnut',
    test: isListedWithUnknown,
  },
  {
    name: 'an objection follows',
    example: "I'd love cedar but it's too far",
    test: isObjectedTo,
  },
  {
    name: 'second thoughts follow',
    example: 'cedar, wait that is the noisy one',
    test: hasSecondThoughts,
  },
  {
    name: 'it is put off',
    example: 'cedar, but not yet',
    test: isPutOff,
  },
  {
    name: 'it is only echoed',
    example: 'cedar? that old barn',
    test: isEchoed,
  },
]

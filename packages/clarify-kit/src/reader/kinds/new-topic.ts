import { fold } from '../text/fold'
import type { Clause } from '../clauses/types'
import type { Judged, Rule } from '../finding'
import { isForAction } from '../list/asked'
import { isOpener, tagsAt } from '../words/word'
import { pointsAtList } from './description'

/** An order, or "can you…". The verb comes first, or, where it has an ending of its own, anywhere. */
export function isRequest({ words, has, unexplained }: Clause) {
  const at = words.findIndex((word) => !(isOpener(word) || word.is.filler || word.is.speaker || word.is.wish))
  const lead = tagsAt(words, at)
  const isVerb = lead.command || lead.action || lead.stop || lead.place || lead.takeUp || lead.open || lead.examine
  // Any word before "my" is a verb too: "upgrade my plan".
  const hasObject = tagsAt(words, 1).possessive
  const wantsThing = lead.wants && words[at]!.inPhrase
  return !!(
    isVerb ||
    hasObject ||
    wantsThing ||
    ((has.command || has.action) && has.inflections) ||
    ((has.request || has.wish) && unexplained.length > 0)
  )
}

/** A clear command or question, about something that no option has. */
export const newTopic: Rule = (reply) => {
  const { clauses, unexplained, has, list } = reply
  const isOtherAction = has.open && isForAction(list)
  if (!unexplained && !isOtherAction) return
  const asks = clauses.some((clause) => clause.stance === 'question')
  const orders = clauses.some(isRequest) && !(pointsAtList(reply) && unexplained < 3)
  if (!asks && !orders && !has.shift) return
  // Many an order says in other words what an option does. "show my invoices" does not.
  const isElsewhere = has.shift || (asks && !has.request && clauses.length === 1) || (has.open && has.possessive)
  return { reading: { kind: 'new-topic', rule: 'command-or-question' }, isOpen: !isElsewhere }
}

/** Mostly not letters, one very short token, or Latin letters that cannot be pronounced. */
export const noise: Rule = ({ text, words }) => {
  // A whole sentence with many figures in it is still a sentence.
  if (words.filter((word) => word.text.length > 2 && /[aeiouy]/.test(word.text)).length > 2) return
  const characters = fold(text).replace(/\s/g, '')
  const letters = characters.replace(/[^\p{L}\p{M}]/gu, '')
  const isTiny = words.length < 2 && letters.length < 3
  const isUnspeakable = /^[b-df-hj-np-tv-xz ]+$|^\S*[b-df-hj-np-tv-xz]{5}\S*$/.test(
    words.map((word) => word.text).join(' '),
  )
  if (letters.length * 2 < characters.length || isTiny || isUnspeakable) {
    return { reading: { kind: 'unclear', rule: 'noise' }, cause: 'noise' }
  }
}

/** A word or two, which the person may well think says which option they mean. */
function isHint({ words, unexplained }: Judged) {
  const said = words.filter(({ is }) => {
    const wraps =
      is.inflections ||
      is.identifier ||
      (is.article && !is.possessive) ||
      is.polite ||
      is.pause ||
      is.hedge ||
      is.choose ||
      is.yes ||
      is.no ||
      is.speaker
    return !wraps
  })
  return said.length < 3 || (unexplained < 3 && !!words[0]!.is.pronoun)
}

/** The last resort: a sentence that has next to nothing to do with the list goes back to the host. */
export const noOverlap: Rule = (reply) => {
  const { unexplained } = reply
  if (!unexplained || isHint(reply) || (pointsAtList(reply) && unexplained < 5)) return
  return { reading: { kind: 'new-topic', rule: 'no-overlap' }, isOpen: true }
}

import type { Match, Reply, Span } from '../parse/types'
import { tagsAt } from './mention'

/** "2", "option 2", "I'll take 2". A number that a label holds may mean that label instead. */
export function matchNumber({ words, has }: Span, reply: Reply): Match | undefined {
  if (!has.numbers) return
  const { labels, index } = reply.list
  const at = words.findIndex(({ is, number }) => is.numbers && Number.isInteger(number))
  if (at < 0 || words.some((it) => it.completes)) return
  const word = words[at]!
  const marker = tagsAt(words, at - 1)
  const isMarked = marker.item || marker.numberSign
  // Glued to a word or a sign, or counting something ("2 of them", "any two"), it is no position.
  if (
    (!isMarked && ((at && !word.gap) || word.gap.endsWith('-'))) ||
    has.any ||
    has.other ||
    words[at + 1]?.is.preposition
  )
    return
  const others = words.filter((it) => it !== word && it.content)
  if (others.length > (isMarked && has.choose ? 2 : 0) || (isMarked && others.some((it) => it.hits.length))) return

  const hits = index.get(word.key) ?? []
  const holders = [...new Set(hits.flatMap((hit) => (hit.name ? hit.option : [])))]
  const place = labels[word.number! - 1] ? [word.number! - 1] : []
  const isBare = reply.words.every(
    (it) => it === word || it.is.numberSign || it.is.polite || it.is.item || it.is.article,
  )
  if (word.is.one && !isBare && !isMarked && !has.and && !has.or) return
  const evidence = isBare ? 'bare-position' : 'position'

  if (holders.length && !(marker.item && place.length)) {
    const allNumbered = labels.every((label) => label.some((it) => it.number !== undefined || it.minutes))
    const options = allNumbered && !isMarked ? holders : [...new Set([...holders, ...place])]
    return { options, rule: 'number-in-label', evidence, soft: true }
  }
  // A loose number is as likely a quantity or a time: "for 2", "at 3".
  const isLoose = !isMarked && (has.filler || has.preposition || has.choose)
  if (isLoose && (labels.length > 3 || marker.preposition || !(has.choose || has.praise || has.hedge))) return
  if (!place.length && (isLoose || hits.length || word.number! > 99 || reply.has.command || reply.strays > 2)) return
  return { options: place, rule: 'number', evidence, doubtful: marker.no }
}

import { isPadding } from '../parse/span'
import type { Match, Reply, Span } from '../parse/types'

/** "2", "option 2", "I'll take 2". A number that a label holds may mean that label instead. */
export function matchNumber({ words, has }: Span, reply: Reply): Match | undefined {
  const { labels, index } = reply.list
  const at = words.findIndex(({ is, number }) => is.numbers && Number.isInteger(number))
  const word = words[at]
  if (!word || words.some((it) => it.completes)) return
  const marker = words[at - 1]?.is
  const isMarked = marker?.item || marker?.numberSign
  const others = words.filter((it) => it !== word && it.content)
  if (others.length > (isMarked && has.choose ? 2 : 0) || (isMarked && others.some((it) => it.hits.length))) return

  const hits = index.get(word.key) ?? []
  const holders = [...new Set(hits.flatMap((hit) => (hit.name ? hit.option : [])))]
  const place = labels[word.number! - 1] ? [word.number! - 1] : []
  const isBare = reply.words.every((it) => it === word || it.is.numberSign || (isPadding(it) && !it.is.filler))
  const evidence = isBare ? 'bare-position' : 'position'

  if (holders.length && !(marker?.item && place.length)) {
    const allNumbered = labels.every((label) => label.some((it) => it.number !== undefined || it.minutes))
    const options = allNumbered && !isMarked ? holders : [...new Set([...holders, ...place])]
    return { options, rule: 'number-in-label', evidence: 'subset', soft: true }
  }
  // A loose number is as likely a quantity or a time: "for 2", "at 3".
  const isLoose = !isMarked && words.some((it) => it !== word && it.is.filler)
  if (isLoose && (labels.length > 3 || !place.length || !(has.choose || has.praise || has.hedge))) return
  if (!isMarked && has.choose && labels.length > 3) return
  if (!place.length && (hits.length || word.number! > 99)) return
  return { options: place, rule: 'number', evidence }
}

import type { Tags } from '../../text/tags'
import type { List } from '../list'
import { isPadding, isStray } from '../parse/span'
import type { Clause, Match, Reply, ReplyWord, Span } from '../parse/types'
import { isExtreme } from './extreme'
import { narrowBy } from './fits'

const isPosition = (is: Tags) => is.ordinals || is.top || is.middle || is.last || is.penultimate

/** The places, from 0, that a position word stands for in a list of `count`. An even list has two middles. */
function placesOf({ is, number }: ReplyWord, fromEnd: boolean | undefined, count: number) {
  if (is.middle) return [...new Set([(count - 1) >> 1, count >> 1])]
  const nth = is.ordinals ? number! : is.penultimate ? 2 : 1
  return [fromEnd || is.penultimate ? count - nth : nth - 1]
}

/** The options whose own label the word could be: "Second draft", "March 2nd", or "Floor 2" for "second floor". */
function namesakes(word: ReplyWord, noun: ReplyWord | undefined, { index }: List) {
  return (index.get(word.key) ?? [])
    .filter(({ name, at }) => {
      if (!name || at < 0) return false
      const isLiteral = !word.number || name[at]!.is.ordinals || name.some(({ is }) => is.months)
      return isLiteral || name[at - 1]?.key === noun?.key
    })
    .map((hit) => hit.option)
}

/** "second", "the last one", "go with the 2nd invoice". Not "last week", "March 3rd" or "first, let me ask". */
export function matchPosition(part: Span, reply: Reply, clause: Clause): Match | undefined {
  const { words, has, strays } = part
  const { list } = reply
  if (!isPosition(has) || has.months || has.all || isExtreme(has) || words.some((it) => it.completes?.length === 1))
    return
  const index = words.findIndex(({ is }) => (has.ordinals ? is.ordinals : isPosition(is)))
  const word = words[index]!
  const noun = words.slice(index + 1).find(({ is }) => !isPosition(is) && !is.inflections)
  // Where a particle ties the word to its noun, it does the work of an article.
  const hasArticle = words[index - 1]?.is.article || (word.is.ordinals && words[index + 1]?.is.inflections)
  const pointsAtList = noun?.is.one || noun?.is.item || words[index - 1]?.is.item

  const next = reply.clauses[clause.index + 1]
  const opensSentence = !hasArticle && !pointsAtList && word.number === 1 && !/[.!?]/.test(next?.words[0]!.gap ?? '.')
  if (opensSentence && (next!.strays || next!.stance === 'question') && !next!.has.and) return
  // "let me see the invoice first" orders the work, not the list.
  if (!pointsAtList && words.slice(0, index).some((it) => (hasArticle ? isStray(it) && isStray(noun) : it.content)))
    return
  const before = words[index - 1]?.is
  if (
    !pointsAtList &&
    !hasArticle &&
    (before?.pronoun || before?.preposition || (before?.pause && words[index - 1]!.inPhrase))
  )
    return
  // One unknown noun may be the person's name for the options, but "the last week" is a time.
  const hasOwnNoun = isStray(noun)
  if (strays > (pointsAtList ? 3 : hasArticle && noun?.content && !noun.is.everyday ? 2 : 0)) return
  // "my first invoice" and "show the top customers" are about the person's own things.
  if (hasOwnNoun && (before?.possessive || (has.open && !word.is.ordinals))) return
  // "on the 2nd" may be a date.
  const mayBeDate = word.is.ordinals && !noun?.content && !pointsAtList && words[index - 2]?.is.preposition

  const fitting = narrowBy(words, list)
  const places = (count: number) => placesOf(word, has.last, count)
  const inList = places(list.labels.length).filter((place) => list.labels[place])
  const amongFitting = places(fitting.length).flatMap((place) => fitting[place] ?? [])
  const named = namesakes(word, noun, list)
  const options = [
    ...new Set([...inList.filter((it) => fitting.includes(it) || !amongFitting.length), ...amongFitting, ...named]),
  ]
  if (!options.length && strays) return
  const isBare = reply.words.every((it) => isPadding(it) || isPosition(it.is))
  return {
    options,
    rule: 'position',
    evidence: strays || word.mended ? 'loose' : isBare ? 'bare-position' : 'position',
    soft: !!word.mended || hasOwnNoun,
    doubtful:
      !fitting.includes(options[0]!) ||
      mayBeDate ||
      before?.no ||
      (strays > +!!hasOwnNoun && !has.choose && !has.praise),
  }
}

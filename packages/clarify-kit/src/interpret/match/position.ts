import type { Tags } from '../../text/tags'
import type { List } from '../list'
import { isPadding, isStray } from '../parse/span'
import type { Clause, Match, Reply, ReplyWord, Span } from '../parse/types'
import { isExtreme } from './extreme'
import { narrowBy } from './fits'
import { tagsAt } from './mention'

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

/** The options that it may mean: by its place in the list, by its place among those that fit, and by name. */
function candidates(word: ReplyWord, noun: ReplyWord | undefined, fitting: number[], { has }: Span, list: List) {
  const amongFitting = placesOf(word, has.last, fitting.length).flatMap((place) => fitting[place] ?? [])
  const inList = placesOf(word, has.last, list.labels.length).filter(
    (place) => list.labels[place] && (fitting.includes(place) || !amongFitting.length),
  )
  return [...new Set([...inList, ...amongFitting, ...namesakes(word, noun, list)])]
}

/** "first, let me ask…", "the invoice first" and "at last" order the work, not the list. */
function isAdverb(words: ReplyWord[], index: number, next: Clause | undefined) {
  const before = words[index - 1]
  const leadsOn =
    next && !/[.!?]/.test(next.words[0]!.gap) && !next.has.and && (next.strays || next.stance === 'question')
  const follows = before && (before.is.pronoun || before.is.preposition || (before.is.pause && before.inPhrase))
  return (leadsOn && words[index]!.number === 1) || follows || words.slice(0, index).some((word) => word.content)
}

/**
 * One unknown noun may be the person's word for the options: "the second invoice". But "the last week" is a time, and
 * "my first invoice" and "show the top customers" are things of their own.
 */
function isAboutSomethingElse({ words, has, strays }: Span, index: number, noun: ReplyWord | undefined) {
  if (strays > (noun?.content && !noun.is.everyday ? 2 : 0)) return true
  const isOwn = tagsAt(words, index - 1).possessive || (has.open && !words[index]!.is.ordinals)
  return isStray(noun) && (isOwn || words.slice(0, index).some(isStray))
}

/** "second", "the last one", "go with the 2nd invoice". */
export function matchPosition(part: Span, reply: Reply, clause: Clause): Match | undefined {
  const { words, has, strays } = part
  if (!isPosition(has) || has.months || has.all || isExtreme(has)) return
  if (words.some((word) => word.completes?.length === 1)) return
  const index = words.findIndex(({ is }) => (has.ordinals ? is.ordinals : isPosition(is)))
  const word = words[index]!
  const before = tagsAt(words, index - 1)
  const noun = words.slice(index + 1).find(({ is }) => !isPosition(is) && !is.inflections)
  const pointsAtList = noun?.is.one || noun?.is.item || before.item
  // Where a particle ties the word to its noun, it does the work of an article.
  const hasArticle = before.article || (word.is.ordinals && tagsAt(words, index + 1).inflections)

  if (
    pointsAtList
      ? strays > 3
      : hasArticle
        ? isAboutSomethingElse(part, index, noun)
        : strays || isAdverb(words, index, reply.clauses[clause.index + 1])
  )
    return

  const fitting = narrowBy(words, reply.list)
  const options = candidates(word, noun, fitting, part, reply.list)
  if (!options.length && strays) return
  const hasOwnNoun = isStray(noun)
  const mayBeDate = word.is.ordinals && !noun?.content && !pointsAtList && tagsAt(words, index - 2).preposition
  const saysMore = strays > +!!hasOwnNoun && !has.choose && !has.praise
  const hasRival = words.some((it) => it.is.ordinals && it.number !== word.number)
  const isBare = reply.words.every((it) => isPadding(it) || isPosition(it.is))
  return {
    options,
    rule: 'position',
    evidence: strays || word.mended ? 'loose' : isBare ? 'bare-position' : 'position',
    soft: !!word.mended || hasOwnNoun,
    doubtful: !fitting.includes(options[0]!) || mayBeDate || before.no || saysMore || hasRival,
  }
}

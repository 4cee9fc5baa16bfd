import type { List } from '../list'
import type { ReplyWord } from '../parse/types'

/** How well one option explains some words. */
export interface Fit {
  option: number
  words: ReplyWord[]
  /** How many of them are content words of its label or an alias. */
  named: number
  /** Its whole name is there. */
  whole: boolean
  score: number
}

/** The options that have any of the words, best first. The fullest fit wins, and a name beats a sublabel. */
export function rankFits(words: ReplyWord[]): Fit[] {
  const fits = new Map<number, Fit>()
  const ranked: Fit[] = []
  for (const word of words) {
    for (const { option, name } of word.hits) {
      let fit = fits.get(option)
      if (!fit) {
        fits.set(option, (fit = { option, words: [word], named: 0, whole: false, score: 0 }))
        ranked.push(fit)
      } else if (fit.words[fit.words.length - 1] === word) continue
      else fit.words.push(word)
      if (name && word.content) fit.named++
      fit.score += !word.content ? 4 : name ? 10 : 9
    }
    if (!word.completes) continue
    for (const option of word.completes) {
      const fit = fits.get(option)
      if (fit && !fit.whole) {
        fit.whole = true
        fit.score += 3
      }
    }
  }
  return ranked.length < 2 ? ranked : ranked.sort((a, b) => b.score - a.score || a.option - b.option)
}

export const allOptions = ({ labels }: List) => labels.map((_, option) => option)

/** The options that have every one of the words that any option has: the invoices of "the second invoice". */
export function narrowBy(words: ReplyWord[], list: List): number[] {
  const known = words.filter((word) => word.hits.length)
  if (!known.length) return allOptions(list)
  return rankFits(known)
    .filter((fit) => fit.words.length === known.length)
    .map((fit) => fit.option)
    .sort((a, b) => a - b)
}

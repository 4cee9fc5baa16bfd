import { fold } from './fold'

/** A function from a word to its singular, by a locale's `endings`. Short words stay as they are. */
export function singularBy(endings: string) {
  const rules = fold(endings)
    .split(',')
    .map((pair) => pair.split('|') as [plural: string, singular?: string])
  const lastLetters = rules.map(([plural]) => plural.charCodeAt(plural.length - 1))
  return (word: string) => {
    const last = word.length > 3 ? word.charCodeAt(word.length - 1) : 0
    for (let index = 0; index < rules.length; index++) {
      if (lastLetters[index] !== last) continue
      const rule = rules[index]!
      if (word.endsWith(rule[0])) return word.slice(0, -rule[0].length) + (rule[1] ?? '')
    }
    return word
  }
}

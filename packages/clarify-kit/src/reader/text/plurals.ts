import { fold } from './fold'

/** A function from a word to its singular, by a locale's `endings`. Short words stay as they are. */
export function singularBy(endings: string) {
  const rules = fold(endings)
    .split(',')
    .filter(Boolean)
    .map((pair) => pair.split('|') as [plural: string, singular?: string])
  return (word: string) => {
    const rule = word.length > 3 && rules.find(([plural]) => word.endsWith(plural))
    return rule ? word.slice(0, -rule[0].length) + (rule[1] ?? '') : word
  }
}

import type { Locale } from '../locales/types'
import { lexiconOf, type Lexicon } from '../text/lexicon'
import { toWords, type Word } from '../text/words'
import { policyOf } from './policies'
import type { Policy, Question } from './types'

/** One place where an option has a word. Options are known by their index. */
export interface Hit {
  option: number
  /** The label or alias that holds the word; none for a sublabel. */
  name: Word[] | undefined
  /** Where in the name; -1 for a looser form of the word, such as the hour of a time. */
  at: number
}

/** A question, prepared once for any number of replies. */
export interface List {
  question: Question
  locale: Locale
  lexicon: Lexicon
  policy: Policy
  labels: Word[][]
  sublabels: Word[][]
  index: Map<string, Hit[]>
  /** The keys of the host's question: the "invoice" of "Which invoice?" is a word for any option. */
  kinds: string[]
  /** The verbs that the list was shown for: the "delete" of "Which one should I delete?". */
  verbs: Word[]
  /** The words of labels and aliases, each key once. */
  vocabulary: Word[]
}

function addTo(index: List['index'], key: string, hit: Hit) {
  const hits = index.get(key)
  if (hits) hits.push(hit)
  else index.set(key, [hit])
}

function addWord(index: List['index'], { key, text, minutes }: Word, hit: Hit) {
  addTo(index, key, hit)
  if (minutes === undefined) return
  // A time is also found without its "pm", or with either half if it has none, and loosely by its hour or digits.
  for (const form of key.endsWith('m') ? [key.slice(0, -2)] : [key + 'am', key + 'pm']) addTo(index, form, hit)
  for (const loose of [key, text, text.replace(':', '')])
    addTo(index, String(parseInt(loose)), { option: hit.option, name: hit.name, at: -1 })
}

function verbsOf({ text, request }: Question, lexicon: Lexicon) {
  const asked = text || request ? toWords(`${text ?? ''} ${request ?? ''}`, lexicon) : []
  return asked.filter(
    ({ is }, at) => (is.action || is.stop || is.open) && !asked[at - 1]?.is.article && !asked[at - 1]?.is.negation,
  )
}

export function prepare(question: Question, locale: Locale): List {
  const lexicon = lexiconOf(locale)
  const policy = policyOf(question)
  const index: List['index'] = new Map()
  const vocabulary: Word[] = []

  function addName(text: string, option: number) {
    const name = toWords(text, lexicon)
    for (let at = 0; at < name.length; at++) {
      const known = index.size
      addWord(index, name[at]!, { option, name, at })
      if (index.size > known) vocabulary.push(name[at]!)
    }
    return name
  }

  // Names go in first, so that the first hit of an option for any word is its best.
  const labels = question.options.map(({ label, aliases }, option) => {
    if (policy.aliases !== false) aliases?.forEach((alias) => addName(alias, option))
    return addName(label, option)
  })
  const sublabels = question.options.map(({ sublabel }, option) => {
    const words = sublabel ? toWords(sublabel, lexicon) : []
    const hit = { option, name: undefined, at: -1 }
    for (const word of words) if (word.content) addWord(index, word, hit)
    return words
  })
  const kinds = question.text ? toWords(question.text, lexicon).map(({ key }) => key) : []
  return {
    kinds,
    question,
    locale,
    lexicon,
    policy,
    labels,
    sublabels,
    index,
    vocabulary,
    verbs: verbsOf(question, lexicon),
  }
}

import { words } from '../../locales/en/words'
import type { Series, Words } from '../../locales/types'

/** A locale's list, or a part that a word gets from the question or from its own spelling. */
export type Tag = keyof Words | keyof Series | 'askedVerb' | 'askedNoun' | 'ornament' | 'identifier'

/** The lists of a locale that a word stands in, read as `is.negation`. */
export type Tags = { readonly [Name in Tag]?: boolean }

/**
 * The reader looks at hundreds of tags for each reply. As plain objects each set would have a shape of its own, and
 * reading them would take most of the time; as bits behind getters, all have one shape and a union is six ORs.
 */
class Bits {
  constructor(
    public a = 0,
    public b = 0,
    public c = 0,
    public d = 0,
    public e = 0,
    public f = 0,
  ) {}
}

const BITS_IN_FIELD = 30
const singles = new Map<Tag, Bits>()

export const NO_TAGS = /* @__PURE__ */ new Bits() as Tags

/** A getter that looks at one field only is small enough to be inlined wherever it is read. */
const getters = [
  (bit: number) =>
    function (this: Bits) {
      return (this.a & bit) !== 0
    },
  (bit: number) =>
    function (this: Bits) {
      return (this.b & bit) !== 0
    },
  (bit: number) =>
    function (this: Bits) {
      return (this.c & bit) !== 0
    },
  (bit: number) =>
    function (this: Bits) {
      return (this.d & bit) !== 0
    },
  (bit: number) =>
    function (this: Bits) {
      return (this.e & bit) !== 0
    },
  (bit: number) =>
    function (this: Bits) {
      return (this.f & bit) !== 0
    },
]

const LETTERS = 'etsrlhdcugpfvb'

/** The name by which the built reader reads a tag: its place among the English lists and a few more, in letters that compress well. */
export function shortNameOf(name: string) {
  const place = [...Object.keys(words), 'askedNoun', 'askedVerb', 'inflections', 'negationAfter'].indexOf(name)
  return place < 0 ? name : LETTERS[Math.floor(place / LETTERS.length)]! + LETTERS[place % LETTERS.length]
}

/** The set of one tag. */
export function tag(name: Tag): Tags {
  if (!singles.has(name)) {
    const field = Math.floor(singles.size / BITS_IN_FIELD)
    const bit = 1 << (singles.size % BITS_IN_FIELD)
    singles.set(name, new Bits(...getters.map((_, index) => (index === field ? bit : 0))))
    const getter = { get: getters[field]!(bit) }
    Object.defineProperties(Bits.prototype, { [name]: getter, [shortNameOf(name)]: getter })
  }
  return singles.get(name) as Tags
}

/** All the tags of some words together. */
export function tagsOf(words: readonly { is: Tags }[]): Tags {
  const union = new Bits()
  for (const { is } of words as readonly { is: Bits }[]) {
    union.a |= is.a
    union.b |= is.b
    union.c |= is.c
    union.d |= is.d
    union.e |= is.e
    union.f |= is.f
  }
  return union as Tags
}

export const withTag = (is: Tags, name: Tag) => tagsOf([{ is }, { is: tag(name) }])

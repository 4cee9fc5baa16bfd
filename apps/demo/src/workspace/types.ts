export type Kind = 'doc' | 'note' | 'panel' | 'workspace' | 'trip'

/** A part of a page. It has a heading and one kind of body. */
export interface Section {
  heading: string
  text?: string
  points?: readonly string[]
  facts?: Readonly<Record<string, string>>
  /** The ids of other items. */
  links?: readonly string[]
}

export interface Item {
  id: string
  kind: Kind
  title: string
  /** What sets it apart from items of the same name, in a word or two. */
  topic: string
  /** The day that it is about, as an ISO date. */
  date?: string
  /** What it cost, in dollars. */
  price?: number
  /** Words that a person might use for it. They only ever lead to a question. */
  cues?: string[]
  summary: string
  sections: readonly Section[]
}

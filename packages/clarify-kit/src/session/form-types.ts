export interface Answer {
  optionIds: string[]
  /** An answer in the person's own words, or the value of a field. */
  other?: string
  /** What came with the pick: the "keep the tests" of "B, but keep the tests". */
  note?: string
  skipped?: true
}

/** What `askAll` comes to, by the id of each question that was asked. */
export type Answers = Record<string, Answer>

/** How `askAll` asks. */
export interface FormOptions {
  /** Whether the answers are shown for a last look before they are delivered. Default: with two questions or more. */
  review?: boolean
  /** What the person has said already. The questions that it answers are not asked, and the form is reviewed. */
  from?: string
  /** The answers that an earlier form with these questions had. With any, the form is reviewed. */
  answers?: Answers
  /** Shows a pill to decline the form, and one to cancel it. */
  declinable?: boolean
}

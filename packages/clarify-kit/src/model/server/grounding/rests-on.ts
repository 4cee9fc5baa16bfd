import type { fitChat } from '../fit-context'
import { ASKING, VERDICTS } from './common-words'
import { claimsOf, factsOf, isAmong, phrasesOf, wordsOf } from './words'

type Context = ReturnType<typeof fitChat>

/** Every text and count in a value. Its keys are ours, and no part of what was on screen. */
function textsIn(value: unknown): string[] {
  if (value === undefined || value === null) return []
  return typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [String(value)]
}

const factsIn = (value: unknown) => textsIn(value).flatMap(factsOf)
const namesIn = ({ lastOptions }: Context) => factsIn(lastOptions?.items.map(({ label }) => label))

/** The context without the options that the message does not name, so that one cannot be given another's facts. */
function aboutNamed(context: Context, said: readonly string[]) {
  const options = context.lastOptions?.items ?? []
  const labels = options.map(({ label }) => factsIn(label))
  const named = options.filter((_, index) => {
    const isInOtherLabels = isAmong(labels.filter((_, other) => other !== index).flat())
    return labels[index]!.some((word) => said.includes(word) && !isInOtherLabels(word))
  })
  return named.length ? { ...context, lastOptions: { ...context.lastOptions, items: named } } : context
}

/** What the question wants to know, beyond which options it is about. */
function subjectOf(question: string, context: Context) {
  const isName = isAmong(namesIn(context))
  return factsOf(question).filter((word) => !ASKING.has(word) && !VERDICTS.has(word) && !isName(word))
}

/** Whether every fact in the message is in the context. A yes or a no also states what was asked. */
export function saysOnlyWhatIsShown(message: string, question: string, context: Context): boolean {
  const said = factsOf(message)
  const texts = textsIn(aboutNamed(context, said))
  const isShown = isAmong(texts.flatMap(factsOf))
  const verdict = VERDICTS.has(said[0] ?? '') ? said[0] : undefined
  if (!said.some(isShown) || (verdict && !subjectOf(question, context).every(isShown))) return false

  // "No projector" does not support "has a projector", nor the other way round.
  const [claimed, shown] = [claimsOf(message), claimsOf(texts.join('\n'))]
  const affirmed = claimed.affirmed.filter((word) => word !== verdict)
  // A word left out of a phrase may be a negation that we do not know: "projector unavailable", "projektör yok".
  const whole = phrasesOf(texts.join('\n')).filter((phrase) => phrase.every(isAmong(said)))
  return (
    affirmed.every(isAmong(shown.affirmed)) &&
    affirmed.every(isAmong([...whole.flat(), ...namesIn(context)])) &&
    claimed.qualified.every(isAmong([...shown.affirmed, ...shown.qualified])) &&
    claimed.denied.every(isAmong(shown.denied))
  )
}

/** Whether the quote is in the context, word for word. */
export function isQuoted(quote: string, context: Context): boolean {
  const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `
  return factsOf(quote).length > 0 && spaced(textsIn(context).join('\n')).includes(spaced(quote))
}

/** Whether the message has to do with the question. A true sentence about something else would swallow it. */
export function speaksTo(question: string, message: string, context: Context): boolean {
  const subject = subjectOf(question, context)
  return !subject.length || subject.some(isAmong(factsOf(message)))
}

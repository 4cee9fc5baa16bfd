import { submit } from '../../session/click'
import { answerTo, firstUnanswered } from '../../session/series'
import { optionOf, type Settings, type State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import { readBare, tokensOf } from '../turns/lists'
import { required } from './keeping'
import { partsOf, textOf, type Part } from './parts'
import { hasTerm, saysOnly, skips, type Said } from './terms'

// Replies that are about the open question, whatever its options.

/** "the default". To a field that offers one, so are "yes", "keep it" and "main is fine". */
function takingDefault(said: Said, { question }: State, settings: Settings): Turn | undefined {
  const { defaultIds = [], input, multiple } = question!
  const rule = 'default'
  if (input?.default) {
    const keys = tokensOf(input.default, settings).map(({ key }) => key)
    const others = said.tokens.filter(({ key }) => !keys.includes(key))
    const approves =
      others.some(({ is }) => is.praise) && others.every(({ is }) => is.praise || is.auxiliary || is.polite)
    const takes =
      approves || saysOnly(said, 'default') || saysOnly(said, 'keep') || readBare(said.text, settings).isBareYes
    if (takes) return { verdict: { kind: 'other', rule }, ownAnswer: input.default }
    const refuses =
      hasTerm(said, 'default') &&
      saysOnly(
        said,
        'default',
        said.tokens.filter(({ is }) => !is.negation),
      )
    return refuses || readBare(said.text, settings).cause === 'bare-no' ? showing(rule) : undefined
  }
  if (!defaultIds.length || !saysOnly(said, 'default')) return
  if (multiple) return submit(question!, defaultIds, rule)
  const { id: optionId, confirm, disabled } = optionOf(question, defaultIds[0])!
  if (!disabled)
    return { verdict: confirm ? { kind: 'confirm', optionId, rule } : { kind: 'select', optionId, soft: false, rule } }
}

/** At a question that has its answer, "keep it" moves on. So does "send", which only the review may act on. */
function keepingAnswer(said: Said, { question, memory: { series } }: State): Turn | undefined {
  if (!series || !answerTo(series, question!.id)) return
  const wouldSend = saysOnly(said, 'send') && !firstUnanswered(series) && !question!.multiple
  const keeps = wouldSend || saysOnly(said, 'keep') || (!question!.skippable && skips(said, said.tokens))
  return keeps ? { ...showing('several-questions'), answers: {} } : undefined
}

/** "skip this one", with any reason as its note. In a field, a longer text is the value. */
function skipping(said: Said, { question, memory }: State, settings: Settings): Turn | undefined {
  const parts = partsOf(said, [])
  const isSkip = (part: Part) => skips(said, part)
  const others = parts.filter((part) => !isSkip(part) && part.some(({ content }) => content))
  if (!memory.series || !parts.some(isSkip) || (question!.input && others.length)) return
  const rest = others.length > 1 ? said.text : others[0] && textOf(said, others[0])
  return question!.skippable ? { verdict: { kind: 'skip', rule: 'skip', rest } } : required(settings, rest)
}

export function steeringForm(said: Said, state: State, settings: Settings): Turn | undefined {
  if (/[?？]/.test(said.text)) return
  return keepingAnswer(said, state) ?? takingDefault(said, state, settings) ?? skipping(said, state, settings)
}

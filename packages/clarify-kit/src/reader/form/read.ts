import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import { submit } from '../../session/click'
import { pageOf } from '../../session/paging'
import type { Reply } from '../../session/replies'
import { answerTo, isReviewed } from '../../session/series'
import type { Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import { readBare, readInView } from '../turns/lists'
import { read as readInList } from '../turns/read'
import { steering } from '../turns/steering'
import { isLetter } from '../words/word'
import { acrossQuestions } from './across'
import { atReview } from './at-review'
import { asRead } from './claims'
import { inField } from './in-field'
import { keepingForm, required } from './keeping'
import { partsOf, textOf } from './parts'
import { sceneOf } from './scene'
import { saidIn, saysOnly, skips, type Said } from './terms'

/** Whoever ticks some options and goes on to a later question has finished with those. */
function withTicksTaken(turn: Turn | undefined, { question, selectedIds, memory }: State): Turn | undefined {
  const series = memory.series!
  const ids = Object.keys(turn?.answers ?? {})
  const goesOn = ids.some((id) => !answerTo(series, id)) && !ids.includes(question!.id)
  const isComplete =
    question!.multiple && memory.tried && submit(question!, selectedIds, '').verdict.kind === 'select-many'
  if (!goesOn || !isComplete || !selectedIds.length || !isReviewed(series)) return turn
  return { ...turn!, answers: { ...turn!.answers, [question!.id]: { optionIds: [...selectedIds] } } }
}

/** "a c", where the pills have letters and several can be ticked. */
function byLetters({ tokens }: Said, state: State): Turn | undefined {
  const { multiple, markers, options } = state.question!
  const { ids } = pageOf(state)
  const optionIds = tokens.map((token) => (isLetter(token) ? ids[token.key.charCodeAt(0) - 97] : undefined))
  const chosen = options.filter(({ id }) => optionIds.includes(id))
  const isPlain =
    chosen.length === tokens.length && !chosen.some(({ confirm, disabled }) => confirm !== false || disabled)
  if (multiple && markers === 'letters' && isPlain && tokens.length > 1 && !state.selectedIds.length)
    return submit(
      state.question!,
      chosen.map(({ id }) => id),
      'letter',
    )
}

/** "the default", "keep it" and "skip", which are about the open question whatever its options. */
function steeringForm(said: Said, state: State, isNamed: boolean, settings: Settings): Turn | undefined {
  const { question, memory } = state
  const { id, defaultIds, input, multiple, skippable } = question!
  if (isNamed || /[?？]/.test(said.text)) return
  const rule = 'default'
  if (saysOnly(said, 'default')) {
    if (input?.default) return { verdict: { kind: 'other', rule }, ownAnswer: input.default }
    if (defaultIds?.length && multiple) return submit(question!, defaultIds, rule)
    const option = question!.options.find(({ id, disabled }) => id === defaultIds?.[0] && !disabled)
    if (option)
      return {
        verdict: option.confirm
          ? { kind: 'confirm', optionId: option.id, rule }
          : { kind: 'select', optionId: option.id, soft: false, rule },
      }
  }
  if (!memory.series) return
  if (answerTo(memory.series, id) && (saysOnly(said, 'keep') || (!skippable && skips(said, said.tokens))))
    return { ...showing('several-questions'), answers: {} }
  const parts = partsOf(said, [])
  const skipping = parts.filter((part) => skips(said, part))
  // In a field any longer text is the answer.
  if (
    !skipping.length ||
    (input && parts.some((part) => !skipping.includes(part) && part.some(({ content }) => content)))
  )
    return
  const others = parts.filter((part) => !skipping.includes(part) && part.some(({ content }) => content))
  const rest = others.length ? (others.length > 1 ? said.text : textOf(said, others[0]!)) : undefined
  return skippable ? { verdict: { kind: 'skip', rule: 'skip', rest } } : required(settings, rest)
}

/** What typed text comes to in a form, a field, or a list with defaults. */
export function readInForm(reply: Reply, given: State, all: Settings): Turn {
  const { text } = reply
  const { series } = given.memory
  const question = asRead(given.question!, series)
  const state = { ...given, question }
  // A scope's list would end the form, so its cue is left to the host.
  const settings = series ? { ...all, scopes: undefined } : all
  const inList = () => keepingForm(readInList(reply, state, settings), text, state, settings)
  if (text.length > MAX_INPUT_LENGTH) return question.input ? inField(text, state, settings) : inList()

  const own = readInView(state, text, settings)
  const bare = readBare(text, settings)
  const isYesOrNo =
    !bare.saysMore && (bare.agrees || bare.declines || bare.cause === 'bare-no' || bare.reading.kind === 'confirm-exit')
  const isLabel = own.evidence === 'literal' && !question.review
  if (isLabel || (state.confirming && isYesOrNo) || (settings.offMenu === false && !question.input && !question.review))
    return inList()
  const steered = steering(state, text, settings)
  if (steered && steered.verdict.kind !== 'submit') return steered

  const said = saidIn(text, settings)
  // A bare pick has no word left that could speak to another question, so the others need not be read.
  const isBare =
    own.picks &&
    own.evidence !== 'loose' &&
    !own.saysMore &&
    !own.corrects &&
    own.named.length === 1 &&
    !said.terms.size &&
    !question.review &&
    !own.reply.has.askedNoun
  const across =
    series && !isBare
      ? () => withTicksTaken(acrossQuestions(state, sceneOf(said, series, settings, state)), state)
      : () => undefined
  if (question.review) return atReview(said, reply, state, settings, across)
  const isNamed =
    own.reply.references.some(({ form, strength }) => form === 'name' && strength !== 'slight') &&
    own.reply.words.some(({ hits, content }) => hits.length && content)
  return (
    byLetters(said, state) ??
    across() ??
    steeringForm(said, state, isNamed, settings) ??
    (question.input ? inField(text, state, settings) : inList())
  )
}

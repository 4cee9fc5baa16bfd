import type { Reply } from '../parse'
import { doubts } from './doubts'
import { frames } from './frames'
import { mentionsIn, type Mention, type Row } from './mention'
import { mayStillBeAnswer, opensRunOn, signsOfTalk } from './talk'

/** What a reply does with one mention. */
export interface Judgement {
  readonly mention: Mention
  readonly use: 'chosen' | 'doubted' | 'talked-about' | 'refused' | 'asked-about'
  /** The way of choosing that fits, by name. */
  readonly frame?: string
  /** The reasons to hold back, by name. */
  readonly doubts: readonly string[]
}

const NO_FRAME = 'it fits no known way of choosing'

const namesOf = (rows: readonly Row[]) => rows.map(({ name }) => name)

/** "if I take D, can I cancel?" and "D sounds fun. What is it about?" have not decided yet. */
function isAskedAboutNext({ clause, following }: Mention) {
  if (!following || !(following.asks || following.stance === 'question')) return false
  return clause.has.condition || following.has.about
}

function judge(mention: Mention): Judgement {
  const { stance } = mention.clause
  if (stance !== 'statement' && opensRunOn(mention)) return { mention, use: 'doubted', doubts: [NO_FRAME] }
  if (stance === 'refusal') return { mention, use: 'refused', doubts: [] }
  if (isAskedAboutNext(mention)) return { mention, use: 'asked-about', doubts: [] }
  const fits = ({ test }: Row) => test(mention)
  // Only a later clause can choose what this one asks about, or has a verb of its own for.
  const frame = frames.find((row) => (stance === 'statement' || row.isBeyondDoubt) && fits(row))
  if (frame) {
    const held = frame.isBeyondDoubt ? [] : namesOf(doubts.filter(fits))
    return { mention, use: held.length ? 'doubted' : 'chosen', frame: frame.name, doubts: held }
  }
  if (stance === 'question') return { mention, use: 'asked-about', doubts: [] }
  const sign = mayStillBeAnswer(mention) ? undefined : signsOfTalk.find(fits)
  return { mention, use: sign ? 'talked-about' : 'doubted', doubts: [sign?.name ?? NO_FRAME] }
}

/** Each mention in the reply, with what is done with it. */
export const judgeMentions = (reply: Reply): readonly Judgement[] => mentionsIn(reply).map(judge)

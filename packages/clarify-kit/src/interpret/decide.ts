import { MODEL_FIRST } from './choose'
import type { Finding, Judged, Rule } from './finding'
import { judgeMentions } from './proof/judge'
import { assent } from './kinds/assent'
import { description } from './kinds/description'
import { exactLabel, slashCommand } from './kinds/exact-label'
import { exit } from './kinds/exit'
import { hesitation } from './kinds/hesitation'
import { listRejection } from './kinds/list-rejection'
import { newTopic, noise, noOverlap } from './kinds/new-topic'
import { guess, pick } from './kinds/pick'
import { question } from './kinds/question'
import { bareRefusal, namedRefusal, otherOne } from './kinds/refusal'
import { remark } from './kinds/remark'
import type { Reply } from './parse'

/** What a reply may be, from the surest to the least sure. */
const rules: readonly Rule[] = [
  exactLabel,
  slashCommand,
  pick,
  exit,
  listRejection,
  hesitation,
  otherOne,
  question,
  description,
  guess,
  namedRefusal,
  bareRefusal,
  assent,
  remark,
  newTopic,
  noise,
  noOverlap,
]

const HINT: Finding = { reading: { kind: 'unclear', rule: 'hint' }, isOpen: true }

export const withJudgements = (reply: Reply): Judged => ({ ...reply, judgements: judgeMentions(reply) })

export function decide(reply: Judged): Finding {
  let finding: Finding | undefined
  for (const rule of rules) if ((finding = rule(reply))) break
  finding ??= HINT
  const { kind } = finding.reading
  const isOpenText = finding === HINT || kind === 'remark' || (kind === 'new-topic' && !finding.cause)
  return isOpenText && reply.list.policy.otherwise === 'model' ? MODEL_FIRST : finding
}

import { assent } from './assent'
import { description } from './description'
import { exactLabel } from './exact-label'
import { exit } from './exit'
import { hesitation } from './hesitation'
import { listRejection } from './list-rejection'
import { newTopic } from './new-topic'
import { noOverlap } from './no-overlap'
import { noise } from './noise'
import { pick } from './pick'
import { question } from './question'
import { refusal } from './refusal'

/** The first rule that reads a reply decides. */
export const rules = [
  exactLabel,
  hesitation,
  exit,
  listRejection,
  pick,
  refusal,
  assent,
  description,
  question,
  newTopic,
  noise,
  noOverlap,
]

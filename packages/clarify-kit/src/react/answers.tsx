import type { SessionState } from '../session/types'

/** One answer of a form, with its note. */
export const renderAnswer = ({ id, label, sublabel, description }: SessionState['answers'][number]) => (
  <p key={`answer ${id}`} data-answer>
    <bdi data-header>{label}</bdi> <bdi>{description ? `${sublabel} – ${description}` : sublabel}</bdi>
  </p>
)

import { Fragment, useState } from 'react'
import { interpret, type Question } from 'clarify-kit/core'

const options = [
  { id: 'd', label: 'Links Panel D' },
  { id: 'e', label: 'Links Panel E' },
  { id: 'calendar', label: 'Team calendar' },
]

// In a chat, the same value goes in session.ask({ options, type }).
const types: Record<string, Question['type']> = {
  general: 'general',
  panel: 'panel',
  doc: 'doc',
  workspace: 'workspace',
  cross_corpus: 'cross_corpus',
  widget_option: 'widget_option',
  selection_only: 'selection_only',
  'a policy of your own': { selects: ['literal', 'label'], otherwise: 'confirm' },
}

function resultOf(reply: string, type: Question['type']) {
  const reading = interpret(reply, { options, type })
  const option = 'optionId' in reading && options.find(({ id }) => id === reading.optionId)
  return option ? `${reading.kind}: ${option.label}` : reading.kind
}

export function QuestionTypes() {
  const [reply, setReply] = useState('Team calendar')

  return (
    <>
      <p>The options are {options.map(({ label }) => label).join(', ')}.</p>
      <label>
        Reply
        <input value={reply} onChange={(event) => setReply(event.target.value)} />
      </label>
      <dl>
        {Object.entries(types).map(([name, type]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{resultOf(reply, type)}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  )
}

import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect } from 'storybook/test'
import { interpret, type ClarificationType, type Locale, type Question } from '../../core'
import { Facts } from '../testing/Facts'
import { expectFacts } from '../testing/play'
import { optionsOf, sampleFor } from '../testing/samples'
import { Scene } from '../testing/Scene'

const types: ClarificationType[] = [
  'general',
  'cross_corpus',
  'panel',
  'workspace',
  'doc',
  'widget_option',
  'selection_only',
]

function Reading({ reply, question, locale }: { reply: string; question: Question; locale: Locale }) {
  const reading = interpret(reply, question, { locale })
  const {
    optionId,
    optionIds = [optionId],
    kind,
    ...others
  } = reading as typeof reading & { optionId?: string; optionIds?: string[] }
  const labels = question.options.filter(({ id }) => optionIds.includes(id)).map(({ label }) => label)
  return <Facts of={{ reading: kind, option: labels.join(', ') || null, ...others }} stacked />
}

function Editor({ lines: startLines, say, locale }: ReturnType<typeof sampleFor>) {
  const [text, setText] = useState(startLines.join('\n'))
  const [type, setType] = useState<ClarificationType>('general')
  const [multiple, setMultiple] = useState(false)
  const [reply, setReply] = useState(say.second)

  const options = optionsOf(...text.split('\n')).filter(({ label }) => label)
  const question = { options, type, multiple }
  const isValid = options.length > 0 && options.length <= 1000

  return (
    <>
      <div className="panel">
        <label>
          Options, one a line, as label | sublabel
          <textarea rows={4} value={text} onChange={(event) => setText(event.target.value)} />
        </label>
        <label>
          Clarification type
          <select value={type} onChange={(event) => setType(event.target.value as ClarificationType)}>
            {types.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          <input type="checkbox" checked={multiple} onChange={(event) => setMultiple(event.target.checked)} />
          Several at once
        </label>
        <label>
          Reply
          <input value={reply} onChange={(event) => setReply(event.target.value)} />
        </label>
        {isValid ? (
          <Reading reply={reply} question={question} locale={locale} />
        ) : (
          <p className="note">A list needs from 1 to 1,000 options.</p>
        )}
      </div>
      {isValid && <Scene note="The same list in a session:" question={question} config={{ locale }} />}
    </>
  )
}

export default {
  title: 'Playground',
  // It has its own controls, and the empty panel would cover the reading.
  parameters: { options: { showPanel: false } },
  render(_, context) {
    const sample = sampleFor(context)
    return <Editor key={sample.locale.code} {...sample} />
  },
} satisfies Meta

/** Edit the options and the reply, and see how `interpret` reads it and by which rule. */
export const Playground: StoryObj = {
  play: (context) => expectFacts(context, { reading: 'select', option: sampleFor(context).options[1]!.label }),
}

export const Editing: StoryObj = {
  tags: ['!dev'],
  async play(context) {
    const { canvas, canvasElement, userEvent } = context
    const [options, reply] = [canvas.getByLabelText(/^Options/), canvas.getByLabelText('Reply')]
    await userEvent.clear(options)
    await expect(canvas.getByText(/A list needs/)).toBeVisible()
    await userEvent.type(options, 'Lock{Enter}{Enter}Unlock door')
    await userEvent.clear(reply)
    await userEvent.type(reply, 'unlock')
    await expectFacts(context, { reading: 'select', option: 'Unlock door' })
    await expect(canvasElement.querySelector('[data-fact=rule]')).not.toBeEmptyDOMElement()
    await userEvent.selectOptions(canvas.getByLabelText('Clarification type'), 'workspace')
    await expectFacts(context, { reading: 'confirm' })
  },
}

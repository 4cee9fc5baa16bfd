import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect } from 'storybook/test'
import { explainReading, interpret, type ClarificationType, type Locale, type Question } from '../../core'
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
  const { kind, rule, rest } = reading
  const ids = 'optionIds' in reading ? reading.optionIds : ['optionId' in reading && reading.optionId]
  const labels = question.options.filter(({ id }) => ids?.includes(id)).map(({ label }) => label)
  const soft = 'soft' in reading ? reading.soft : null
  return (
    <>
      <p className="why" data-fact="why">
        {explainReading(reading)}
      </p>
      <Facts of={{ reading: kind, option: labels.join(', ') || null, soft, rest, rule }} stacked />
    </>
  )
}

/** What one has typed. Until then, each field follows the toolbar's language. */
interface Edits {
  options?: string
  reply?: string
}

function Editor({ lines, say, locale }: ReturnType<typeof sampleFor>) {
  const [edits, setEdits] = useState<Edits>({})
  const { options: text = lines.join('\n'), reply = say.second } = edits
  const [type, setType] = useState<ClarificationType>('general')
  const [multiple, setMultiple] = useState(false)

  const options = optionsOf(...text.split('\n')).filter(({ label }) => label)
  const question = { options, type, multiple }
  const isValid = options.length > 0 && options.length <= 1000

  return (
    <>
      <div className="panel">
        <label>
          Options, one a line, as label | sublabel
          <textarea rows={4} value={text} onChange={(event) => setEdits({ ...edits, options: event.target.value })} />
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
          <input value={reply} onChange={(event) => setEdits({ ...edits, reply: event.target.value })} />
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
  render: (_, context) => <Editor {...sampleFor(context)} />,
} satisfies Meta

/** Edit the options and the reply, and see how `interpret` reads it, and why. */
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
    await expect(canvasElement.querySelector('[data-fact=why]')).toHaveTextContent(/has words of an option/)
  },
}

function WithLanguageSwitch() {
  const [language, setLanguage] = useState('en')
  return (
    <>
      <button onClick={() => setLanguage('es')}>Español</button>
      <Editor {...sampleFor({ globals: { language } })} />
    </>
  )
}

export const SwitchingLanguage: StoryObj = {
  tags: ['!dev'],
  render: () => <WithLanguageSwitch />,
  async play(context) {
    const { canvas, userEvent } = context
    await userEvent.clear(canvas.getByLabelText(/^Options/))
    await userEvent.type(canvas.getByLabelText(/^Options/), 'Lima{Enter}Quito')
    await userEvent.click(canvas.getByRole('button', { name: 'Español' }))
    await expect(canvas.getByLabelText('Reply')).toHaveValue('el segundo')
    await expectFacts(context, { reading: 'select', option: 'Quito' })
  },
}

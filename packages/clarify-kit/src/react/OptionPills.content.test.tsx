import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { de } from '../locales/de'
import { OptionPills } from '../index'
import { composer, listOf, pill, renderChat, rooms } from './testing/chat'
import { database, tickets } from './testing/lists'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

test('a pill that uses no marker, icon, mark or description holds only its words', () => {
  renderChat().ask({ options: [{ id: 'a', label: 'Maple', sublabel: 'Floor 2' }, ...rooms.options] })
  expect(pill('Maple Floor 2').innerHTML).toBe('<bdi>Maple</bdi> <bdi data-sublabel="true">Floor 2</bdi>')
})

test('letters go on as numbers past Z', () => {
  const chat = renderChat()
  chat.ask({ options: tickets(28), markers: 'letters' })
  const markers = [...chat.container.querySelectorAll('[data-marker]')].map(({ textContent }) => textContent)
  expect([markers[0], ...markers.slice(-3)]).toEqual(['A', 'Z', '27', '28'])
})

test("a description is shown, and is the pill's description and not its name", () => {
  renderChat().ask(database)
  const { description } = database.options[1]
  expect(pill('B SQLite')).toHaveAccessibleDescription(description)
  expect(screen.getByText(description)).toBeVisible()
})

test('the header names the group, and the labels are announced as they are shown', () => {
  renderChat().ask(database)
  expect(screen.getByRole('group')).toHaveAccessibleName(`Database: ${database.text}`)
  expect(screen.getByRole('status')).toHaveTextContent('A PostgreSQL (Recommended), B SQLite, C MySQL')
})

test.each([
  [{ label: 'Maple', recommended: true }, 'Maple Recommended'],
  [{ label: 'Maple (Recommended)' }, 'Maple (Recommended)'],
  [{ label: 'Maple (recommended) ', recommended: true }, 'Maple (recommended)'],
  [{ label: 'Ahorn', recommended: true }, 'Ahorn Empfohlen', de],
  [{ label: 'Ahorn (empfohlen)', recommended: true }, 'Ahorn (empfohlen)', de],
  [{ label: 'Ahorn (Recommended)' }, 'Ahorn (Recommended)', de],
])('%o is marked, and says the word once', (option, name, locale = undefined) => {
  renderChat({ locale }).ask({ options: [{ id: 'a', ...option }, ...listOf('Cedar (not recommended)').options] })
  expect(pill(name)).toHaveAttribute('data-recommended')
  expect(pill('Cedar (not recommended)')).not.toHaveAttribute('data-recommended')
})

test('renderIcon decorates the options, and leaves their names and the controls alone', () => {
  const renderIcon = ({ id }) => <img alt={id} src={`/${id}.png`} />
  const chat = renderChat({ parts: (session) => <OptionPills session={session} renderIcon={renderIcon} /> })
  chat.ask({ ...rooms, multiple: true })
  expect(pill('Maple room').querySelector('[data-icon] img')).toHaveAttribute('alt', 'maple room')
  expect(pill('Done').querySelector('img')).toBeNull()
})

test('a function child gets the marker, the mark and the props of the description', () => {
  const renderPill = ({ key, option, marker, mark, descriptionProps, props }) => (
    <button key={key} {...props}>
      {marker}) {option.label} {mark} <small {...descriptionProps}>{option.description}</small>
    </button>
  )
  const parts = (session) => <OptionPills session={session}>{(pills) => pills.map(renderPill)}</OptionPills>
  renderChat({ parts }).ask(database)
  expect(pill('A) PostgreSQL Recommended')).toHaveAccessibleDescription(database.options[0].description)
})

test('"Other" moves focus to the composer, also where a click does not focus a button', () => {
  const outcomes = []
  const chat = renderChat({ onOutcome: ({ text }) => outcomes.push(text) })
  chat.ask(database)
  fireEvent.click(pill('Other'))
  expect(composer()).toHaveFocus()
  expect(outcomes).toEqual(['Other'])
})

test("a final question's pills are all spent after the pick", async () => {
  const question = { ...rooms, id: 'kept', final: true }
  const chat = renderChat({ parts: (session) => <OptionPills session={session} question={question} /> })
  chat.ask(question)
  await chat.user.click(pill('Maple room'))
  await chat.user.click(pill('Cedar room'))
  expect(pill('Maple room')).toHaveAttribute('data-selected')
  expect(pill('Cedar room')).toHaveAttribute('data-spent')
  expect(chat.picked()).toEqual(['Maple room'])
})

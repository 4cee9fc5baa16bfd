import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ClarifierTranscript } from 'clarify-kit'
import { Bubbles } from '../examples/Bubbles'
import { ListInEachMessage } from '../examples/ListInEachMessage'
import { LiveTranscript } from '../examples/LiveTranscript'
import { example } from '../support/example'
import { expectPills, expectPrompt, expectText, press, say } from '../support/play'
import { propTable } from '../support/prop-table'

export default {
  title: 'Parts/ClarifierTranscript',
  component: ClarifierTranscript,
  argTypes: propTable(ClarifierTranscript),
} satisfies Meta

export const Live: StoryObj = {
  ...example(LiveTranscript),
  async play(page) {
    await say(page, 'hmm', 'not the first one')
    await expectPrompt(page, /not that one/)
    const typed = [...page.canvasElement.querySelectorAll('[data-line=person]')].map((line) => line.textContent)
    await expect(typed).toEqual(['hmm', 'not the first one'])
  },
}

export const Ended: StoryObj = {
  ...example(LiveTranscript),
  async play(page) {
    await say(page, 'the second one', 'thanks, now order lunch')
    await expectText(page, 'For your assistant: thanks, now order lunch')
    await expectPills(page, 'data-spent', [0, 1, 2])
    await expectText(page, 'the second one')
  },
}

export const InEachMessage: StoryObj = {
  ...example(ListInEachMessage),
  async play(page) {
    await press(page, 'Book a room')
    await say(page, 'hmm', 'the last one')
    await expectPrompt(page, /For when\?.*Morning, Afternoon/)
    await expectPills(page, 'data-spent', [0, 1])
    await expectPills(page, 'data-selected', [1])
  },
}

export const CustomRendered: StoryObj = {
  ...example(Bubbles),
  async play(page) {
    await say(page, 'hmm')
    await expectText(page, 'You: hmm')
  },
}

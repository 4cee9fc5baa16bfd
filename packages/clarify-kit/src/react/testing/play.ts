import type { StoryContext } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'

type Context = Pick<StoryContext, 'canvas' | 'canvasElement' | 'userEvent'>

const patiently = (check: () => Promise<void>) => waitFor(check, { timeout: 15_000 })

/** Types a reply and sends it. */
export const say = ({ canvas, userEvent }: Context, text: string) =>
  userEvent.type(canvas.getByRole('textbox', { name: 'Message' }), `${text}{Enter}`)

/** Waits until the latest value shown under each name is the one given. `undefined` means that none is shown. */
export const expectFacts = ({ canvasElement }: Context, facts: Record<string, string | number | boolean | undefined>) =>
  patiently(() => {
    const shown = (name: string) => [...canvasElement.querySelectorAll(`[data-fact=${name}]`)].at(-1)?.textContent
    const entries = Object.entries(facts)
    return expect(entries.map(([name]) => [name, shown(name)])).toEqual(
      entries.map(([name, value]) => [name, value?.toString()]),
    )
  })

/** Waits until the pills with this attribute are those at these places. */
export const expectPills = ({ canvasElement }: Context, attribute: string, places: number[]) =>
  patiently(() => {
    const pills = [...canvasElement.querySelectorAll('[data-pill]')]
    return expect(pills.flatMap((pill, index) => (pill.hasAttribute(attribute) ? index : []))).toEqual(places)
  })

/** Waits until the prompt holds this text. */
export const expectPrompt = ({ canvas }: Context, text: string | RegExp) =>
  patiently(() => expect(canvas.getByRole('status')).toHaveTextContent(text))

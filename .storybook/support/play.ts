// `say`, `fill` and `press` leave focus alone, since a docs page plays all of its stories while someone reads it.
import type { StoryContext } from '@storybook/react-vite'
import { expect, fireEvent, waitFor } from 'storybook/test'

type Context = Pick<StoryContext, 'canvas' | 'canvasElement'>

const eventually = (check: () => Promise<void>) => waitFor(check, { timeout: 15_000 })

/** Sets the field or the menu that has this label. */
export async function fill({ canvas }: Context, label: string | RegExp, value: string) {
  await fireEvent.change(await canvas.findByLabelText(label), { target: { value } })
}

/** Sends each reply from the example's own composer. */
export async function say(context: Context, ...replies: string[]) {
  for (const reply of replies) {
    await fill(context, 'Message', reply)
    await fireEvent.submit(context.canvas.getByLabelText('Message').closest('form')!)
  }
}

export async function press({ canvas }: Context, name: string | RegExp) {
  await fireEvent.click(await canvas.findByRole('button', { name }))
}

/** Waits until the example shows this text. */
export const expectText = ({ canvasElement }: Context, text: string | RegExp) =>
  eventually(() => expect(canvasElement).toHaveTextContent(text))

/** Waits until the prompt holds this text. */
export const expectPrompt = ({ canvas }: Context, text: string | RegExp) =>
  eventually(() => expect(canvas.getByRole('status')).toHaveTextContent(text))

/** Waits until the pills with this attribute are those at these places. */
export const expectPills = ({ canvasElement }: Context, attribute: string, places: number[]) =>
  eventually(() => {
    const pills = [...canvasElement.querySelectorAll('[data-pill]')]
    return expect(pills.flatMap((pill, index) => (pill.hasAttribute(attribute) ? index : []))).toEqual(places)
  })

/** Waits until the example's `<dl>` gives each of these terms this value. */
export const expectFacts = ({ canvasElement }: Context, facts: Record<string, string>) =>
  eventually(() => {
    const shown = [...canvasElement.querySelectorAll('dt')].map((term) => [
      term.textContent,
      term.nextElementSibling?.textContent,
    ])
    return expect(Object.fromEntries(shown)).toMatchObject(facts)
  })

import type { AskedQuestion } from '../session/types'

/** Characters that have no look of their own, pass for a space, or turn the text around them. */
const UNSEEN = /(?![ \n\t])[\s\p{C}\p{DI}\u2800]/gu

const revealed = (text: string) =>
  text.replace(UNSEEN, (it) => `⟨U+${it.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}⟩`)

/** Who asks, and exactly what for. The details take focus, so that a keyboard can scroll them. */
export function Request({ source, details, text }: AskedQuestion) {
  return (
    <>
      {source && <bdi data-source>{revealed(source)}</bdi>}
      {details && (
        <pre data-details role="group" aria-label={text} tabIndex={0} dir="ltr" translate="no">
          {revealed(details)}
        </pre>
      )}
    </>
  )
}

import { revealed } from '../question/revealed'
import type { AskedQuestion } from '../session/types'

/**
 * Who asks, and exactly what for. The details take focus, so that a keyboard can scroll them. Every character stands in
 * logical order, since right-to-left arguments would swap places.
 */
export function Request({ source, details, text }: AskedQuestion) {
  return (
    <>
      {source && <bdi data-source>{revealed(source)}</bdi>}
      {details && (
        <pre data-details role="group" aria-label={text} tabIndex={0} dir="ltr" translate="no">
          <bdo>{revealed(details)}</bdo>
        </pre>
      )}
    </>
  )
}

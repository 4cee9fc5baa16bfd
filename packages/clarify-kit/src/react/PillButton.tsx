import type { ReactNode } from 'react'
import type { Pill } from './pills'

/** A pill as it looks unless the host renders it. The spaces keep its words apart in the button's name. */
export function PillButton({ pill, icon }: { pill: Pill; icon: ReactNode }) {
  const { option, marker, mark, descriptionProps, props } = pill
  const label = <bdi>{option.label}</bdi>
  const sublabel = option.sublabel && <bdi data-sublabel>{option.sublabel}</bdi>

  if (!marker && !icon && !mark && !descriptionProps) {
    return (
      <button {...props}>
        {label} {sublabel}
      </button>
    )
  }
  return (
    <button {...props}>
      <span data-content>
        {marker && <span data-marker>{marker}</span>}{' '}
        {icon && (
          <span data-icon aria-hidden>
            {icon}
          </span>
        )}
        <span data-text>
          {label} {mark && <span data-mark>{mark}</span>} {sublabel}{' '}
          {descriptionProps && <bdi {...descriptionProps}>{option.description}</bdi>}
        </span>
      </span>
    </button>
  )
}

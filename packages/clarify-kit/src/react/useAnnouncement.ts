import * as React from 'react'
import type { AskedQuestion, Prompt } from '../session/types'
import { shownOptions, type ListState } from '../session/shown'

/** More would be a speech that nobody can hold in mind. The pills are there to be read one by one. */
const MOST_LABELS = 10

function labelsOnScreen(question: AskedQuestion, state: ListState) {
  const shown = shownOptions(question, state)
  const labels = shown
    .slice(0, MOST_LABELS)
    .map(({ marker, option, mark }) =>
      [marker, option.label, ...(question.review ? [option.sublabel, option.description] : []), mark && `(${mark})`]
        .filter(Boolean)
        .join(' '),
    )
  return labels.join(', ') + (shown.length > MOST_LABELS ? ', …' : '')
}

interface Announcement {
  prompt?: Prompt | null
  /** Which list is on screen, and which of its options. */
  screen?: string
  /** Counts the prompts. */
  turn: number
  isNewScreen: boolean
}

/** What a live region needs besides the prompt: a new `turn` for each, and the labels when they are new on screen. */
export function useAnnouncement(state: ListState) {
  const { prompt, question, shownIds, status } = state
  const screen = question ? [question.id, shownIds].join() : undefined
  const [last, setLast] = React.useState<Announcement>({ turn: 0, isNewScreen: false })
  if (last.prompt !== prompt || last.screen !== screen) {
    const turn = last.prompt === prompt ? last.turn : last.turn + 1
    setLast({ prompt, screen, turn, isNewScreen: last.screen !== screen })
  }
  const readsLabels = prompt && question && last.isNewScreen && status !== 'selected'
  return { turn: last.turn, labels: readsLabels ? labelsOnScreen(question, state) : undefined }
}

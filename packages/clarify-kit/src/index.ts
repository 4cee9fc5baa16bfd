'use client'

export { OptionPills, type OptionPillsProps } from './react/OptionPills'
export type { Pill } from './react/pills'
export { useClarificationSession, type ClarificationSession } from './react/useClarificationSession'
export { ClarifierPrompt, type ClarifierPromptProps } from './react/ClarifierPrompt'
export { ClarifierTranscript, type ClarifierTranscriptProps, type TranscriptItem } from './react/ClarifierTranscript'
export { loadReader } from './session/lazy'
export type * from './types'

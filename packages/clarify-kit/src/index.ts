'use client'

export { OptionPills, type OptionPillsProps } from './react/OptionPills'
export type { Pill } from './react/pills'
export { useClarificationSession, type ClarificationSession } from './react/useClarificationSession'
export { ClarifierPrompt, type ClarifierPromptProps } from './react/ClarifierPrompt'
export type * from './types'

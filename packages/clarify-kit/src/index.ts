'use client'

export { ClarifierPrompt, type ClarifierPromptProps } from './react/ClarifierPrompt'
export { OptionPills, type OptionPillsProps } from './react/OptionPills'
export type { Pill } from './react/pills'
export { useClarificationSession, type ClarificationSession } from './react/useClarificationSession'
export type * from './core'

'use client'

import type { ComponentProps } from 'react'
import { cva } from 'class-variance-authority'
import {
  ClarifierPrompt,
  OptionPills,
  type ClarificationSession,
  type ClarifierPromptProps,
  type OptionPillsProps,
  type Pill,
} from 'clarify-kit'
import { CheckIcon, PencilIcon, SquareIcon } from 'lucide-react'

import { cn } from '@/lib/utils'

type SessionProps<T> = { session: ClarificationSession<T> }

const clarifyPillVariants = cva(
  'inline-flex min-h-9 max-w-full items-center gap-2 rounded-md px-3 py-1.5 text-start text-sm font-medium transition-all outline-hidden focus-visible:ring-[3px] focus-visible:ring-ring/50 aria-disabled:not-data-selected:opacity-50 data-rejected:line-through data-suggested:border-primary data-suggested:ring-1 data-suggested:ring-primary pointer-coarse:min-h-11 [&_svg]:size-4 [&_svg]:shrink-0',
  {
    variants: {
      variant: {
        option:
          'border bg-background shadow-xs not-aria-disabled:hover:bg-accent not-aria-disabled:hover:text-accent-foreground data-selected:border-primary dark:bg-input/30',
        primary: 'bg-primary text-primary-foreground not-aria-disabled:hover:bg-primary/90',
        control: 'text-muted-foreground hover:bg-accent hover:text-accent-foreground',
      },
    },
  },
)

function variantOf({ props }: Pill) {
  if (!props['data-control']) return 'option'
  return props['data-control'] === 'done' ? 'primary' : 'control'
}

/** One option or control. `pill.props` makes it work, so keep them on the button. */
function ClarifyPill({ pill, isReview, className }: { pill: Pill; isReview?: boolean; className?: string }) {
  const { option, marker, mark, descriptionProps, props } = pill
  const variant = variantOf(pill)
  const isAnswer = isReview && variant === 'option'

  return (
    <>
      <button
        data-slot="clarify-pill"
        {...props}
        className={cn(clarifyPillVariants({ variant }), (isAnswer || descriptionProps) && 'w-full', className)}
      >
        {props['data-selected'] && <CheckIcon aria-hidden />}
        {props['aria-pressed'] === false && <SquareIcon aria-hidden className="text-muted-foreground" />}
        {marker && <span className="rounded-sm bg-muted px-1.5 text-xs tabular-nums">{marker}</span>}{' '}
        <span className="min-w-0 flex-1">
          <bdi className={cn(isAnswer && 'text-xs font-normal text-muted-foreground')}>{option.label}</bdi>{' '}
          {mark && (
            <span className="rounded-full bg-secondary px-2 py-0.5 text-xs text-secondary-foreground">{mark}</span>
          )}{' '}
          {option.sublabel && (
            <bdi className={cn('block', !isAnswer && 'text-xs font-normal text-muted-foreground')}>
              {option.sublabel}
            </bdi>
          )}
          {descriptionProps && (
            <bdi {...descriptionProps} className="block font-normal text-muted-foreground">
              {option.description}
            </bdi>
          )}
        </span>
        {isAnswer && <PencilIcon aria-hidden className="text-muted-foreground" />}
      </button>
      {option.preview && (
        <pre className="order-last hidden w-full rounded-md bg-muted p-3 font-mono text-xs whitespace-break-spaces [:is(:focus-visible,[data-suggested])+&]:block">
          {option.preview}
        </pre>
      )}
    </>
  )
}

/** A list's pills, under who asks and what for. Give it an old message's `question` to show that list as spent. */
function ClarifyPills<T>({ className, ...props }: Omit<OptionPillsProps<T>, 'children' | 'renderIcon'>) {
  const isReview = !!(props.question ?? props.session.question)?.review
  return (
    <OptionPills
      data-slot="clarify-pills"
      className={cn(
        'flex flex-wrap items-center gap-2 wrap-anywhere motion-safe:data-pending:animate-pulse',
        '*:data-source:w-full *:data-source:text-xs *:data-source:font-medium *:data-source:text-muted-foreground',
        // The details have no height limit, so that no part of a command is out of sight.
        '*:data-details:w-full *:data-details:rounded-md *:data-details:bg-muted *:data-details:p-3 *:data-details:font-mono *:data-details:text-xs *:data-details:whitespace-break-spaces',
        className,
      )}
      {...props}
    >
      {(pills) => pills.map((pill) => <ClarifyPill key={pill.key} pill={pill} isReview={isReview} />)}
    </OptionPills>
  )
}

/** What the kit says now. It is a live region, so keep it mounted. */
function ClarifyPrompt({ className, ...props }: ClarifierPromptProps) {
  return (
    <ClarifierPrompt
      data-slot="clarify-prompt"
      className={cn(
        'text-sm wrap-anywhere not-empty:mb-3 *:data-[part=base]:font-medium *:data-[part=tail]:block *:data-[part=tail]:text-muted-foreground',
        className,
      )}
      {...props}
    />
  )
}

/** How far a form has come, and its answers so far. At the review, the pills show those. */
function ClarifyProgress<T>({ session, className, ...props }: SessionProps<T> & ComponentProps<'div'>) {
  const { progress, answers, status } = session
  if (!progress || status === 'reviewing') return null

  return (
    <div data-slot="clarify-progress" className={cn('mb-3 grid gap-3', className)} {...props}>
      {/* The prompt says it in words. */}
      <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-primary/20">
        <div
          className="h-full bg-primary transition-all"
          style={{ width: `${(100 * (progress.index + 1)) / progress.count}%` }}
        />
      </div>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm wrap-anywhere empty:hidden">
        {answers.map(({ id, label, sublabel, description }) => (
          <div key={id} className="contents">
            <dt className="text-muted-foreground">{label}</dt>
            <dd>{description ? `${sublabel} – ${description}` : sublabel}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

/** Whatever the session asks now: a list as pills, and an approval or a form as a card. */
function Clarify<T>({ session, className, ...props }: SessionProps<T> & ComponentProps<'div'>) {
  const isCard = session.question?.approval || session.question?.review || session.progress
  return (
    <div
      data-slot="clarify"
      className={cn(isCard && 'rounded-xl border bg-card p-4 text-card-foreground shadow-sm', className)}
      {...props}
    >
      <ClarifyProgress session={session} />
      <ClarifyPrompt session={session} />
      <ClarifyPills session={session} />
    </div>
  )
}

export { Clarify, ClarifyPill, ClarifyPills, ClarifyProgress, ClarifyPrompt, clarifyPillVariants }

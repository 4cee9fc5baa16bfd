import { useEffect } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

type Plan = { dollars: number; seats: string }

const question: Question<Plan> = {
  text: 'Which plan would you like?',
  options: [
    { id: 'solo', label: 'Solo', value: { dollars: 8, seats: '1 seat' } },
    { id: 'team', label: 'Team', value: { dollars: 40, seats: '10 seats' } },
    { id: 'company', label: 'Company', value: { dollars: 150, seats: '50 seats' } },
  ],
}

export function PlanCards() {
  const session = useClarificationSession<Plan>()
  const { ask } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} asChild>
        {(pills) => (
          <section style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(9rem, 1fr))' }}>
            {pills.map(({ key, option: { label, value }, props }) => (
              <button key={key} {...props} style={{ borderRadius: 12, paddingBlock: 12 }}>
                {label} {value && <strong style={{ fontSize: 20 }}>${value.dollars}</strong>}{' '}
                {value && <small>{value.seats}</small>}
              </button>
            ))}
          </section>
        )}
      </OptionPills>
    </>
  )
}

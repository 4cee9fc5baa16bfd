const things = ['Lamp', 'Kettle', 'Scarf', 'Tripod', 'Planter']

/** Forty orders, newest first: one yesterday and then one a week. `Order 1001` costs $5, and each next one $5 more. */
export const orders = Array.from({ length: 40 }, (_, index) => {
  const day = new Date(2026, 11, 24 - 7 * index)
  const date = day.toLocaleDateString('en', { month: 'short', day: 'numeric', year: 'numeric' })
  return { label: `Order ${1001 + index}`, sublabel: `${things[index % 5]} · ${date} · $${5 * (index + 1)}` }
})

export const numbered = (...numbers) => numbers.map((number) => `Order ${number}`)

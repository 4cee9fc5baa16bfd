export const options = [
  { id: 'maple', label: 'Maple room', sublabel: 'Ground floor' },
  { id: 'cedar', label: 'Cedar room', sublabel: 'Top floor' },
]

export const choose = { task: 'choose', input: 'the one with the view', options }

export const cedar = { decision: 'select', choiceId: 'cedar', choiceIndex: 1, confidence: 0.9 }

/** A POST to the route. A string or a stream is sent as it is, and anything else as JSON. */
export function post(body = choose, { headers, ...init } = {}) {
  return new Request('http://localhost:3000/api/clarify', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' || body instanceof ReadableStream ? body : JSON.stringify(body),
    duplex: 'half',
    ...init,
  })
}

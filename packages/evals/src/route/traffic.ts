/** A `choose` request whose ids are its own, so that an answer to any other request cannot pass for its answer. */
export function chooseRequest(url: string, serial: number, { optionCount = 5, headers = {} } = {}) {
  const options = Array.from({ length: optionCount }, (_, index) => ({
    id: `${serial}-${index}`,
    label: `Meeting room ${index}`,
    sublabel: `Floor ${index}`,
  }))
  const wanted = options[serial % optionCount]!
  const request = new Request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ task: 'choose', input: wanted.label, options }),
  })
  return { request, wantedId: wanted.id }
}

/** What a model that reads `prompt` rightly would answer. */
export function rightAnswer(prompt: string) {
  const { options, reply } = JSON.parse(prompt) as { options: { id: string; label: string }[]; reply: string }
  // The id is this request's own, so the route refuses the answer if it was meant for another.
  const choiceIndex = options.findIndex(({ label }) => label === reply)
  return { decision: 'select', choiceId: options[choiceIndex]?.id, choiceIndex, confidence: 0.9 }
}

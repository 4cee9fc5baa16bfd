const TOPICS = [/cloud|aws|bill|расход|счёт|费用|账单/gi, /hiring|recruit|найм|招聘/gi, /roadmap|future/gi, /weather/gi]

/** A stand-in for a model: one dimension for each topic, and a small one that all texts share. */
export const vectorOf = (text: string) => [...TOPICS.map((topic) => text.match(topic)?.length ?? 0), 0.1]

export const options = [
  { id: 'hiring', label: 'Hiring Report' },
  { id: 'spend', label: 'Cloud Spend Report' },
  { id: 'roadmap', label: 'Roadmap Report' },
]

export const PARAPHRASE = 'the one with our AWS bill'

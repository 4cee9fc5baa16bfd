export { answersForClaude, questionsFromClaude } from './claude'
export { answersForCodex, questionsFromCodex } from './codex'

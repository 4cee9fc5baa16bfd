import { DATA_NOTICE } from './task'

export const CHOOSE_PROMPT = `intent choiceIndex confidence ${DATA_NOTICE}`

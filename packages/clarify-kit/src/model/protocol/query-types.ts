/** The kinds of query that the gate tells apart. */
export const QUERY_TYPES = ['ACTION', 'RETRY', 'RECALL', 'CLARIFICATION', 'INFORMATIONAL'] as const

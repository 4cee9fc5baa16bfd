type Docgen = { props: Record<string, { tsType?: { raw?: string; name: string } }> }

/** Story settings for a part's generated prop table: no controls, and each type as written, not just "union". */
export function propTable(part: object) {
  const { props = {} } = (part as { __docgenInfo?: Docgen }).__docgenInfo ?? {}
  return Object.fromEntries(
    Object.entries(props).map(([name, { tsType }]) => [
      name,
      { control: false as const, table: { type: { summary: tsType?.raw ?? tsType?.name } } },
    ]),
  )
}

/** Fills a locale's string in one pass, so that a label which looks like `{name}` stays text. */
export const fill = (template: string, values: Record<string, string | number | undefined>) =>
  template.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole))

interface Named {
  label: string
  sublabel?: string
}

/** An option's label, with its sublabel if another option has the same label. */
export const nameOf = ({ label, sublabel }: Named, options: readonly Named[]) =>
  sublabel && options.some((it) => it.label === label && it.sublabel !== sublabel) ? `${label} (${sublabel})` : label

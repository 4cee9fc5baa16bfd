/** A Markdown table that also lines up in a terminal. The first `textColumns` align left, the others right. */
export function formatTable(header: string[], rows: string[][], textColumns = 1): string {
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  )
  const line = (cells: string[]) => {
    const padded = widths.map((width, column) =>
      (cells[column] ?? '')[column < textColumns ? 'padEnd' : 'padStart'](width),
    )
    return `| ${padded.join(' | ')} |`
  }
  const rule = widths.map((width, column) => (column < textColumns ? '' : ':').padStart(width, '-'))
  return [header, rule, ...rows].map(line).join('\n')
}

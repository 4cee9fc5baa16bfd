/** Names and values, without those that have no value. */
export function Facts({ of, stacked }: { of: object; stacked?: boolean }) {
  return (
    <dl className="facts" data-stacked={stacked} lang="en" dir="ltr">
      {Object.entries(of)
        .filter(([, value]) => value != null)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <code data-fact={name}>{String(value)}</code>
            </dd>
          </div>
        ))}
    </dl>
  )
}

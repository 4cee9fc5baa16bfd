/** An option's preview. The theme keeps room for the tallest, or a pill would move away from under the pointer. */
export const Preview = ({ all, shown }: { all: readonly string[]; shown: string | undefined }) => (
  <pre data-preview>
    {all.map((text, place) => (
      <span key={place} data-room={text} />
    ))}
    <span>{shown}</span>
  </pre>
)

/** One spelling for each number: "1,000", "1000.00" and "01000" agree, while versions "1.1" and "1.10" do not. */
export function numberKey(digits: string, hasDecimalComma: boolean) {
  if (digits.length < 4 && digits[0] !== '0') return digits
  if (hasDecimalComma && /^[1-9]\d{0,2}(\.\d{3})+$/.test(digits)) return digits.replaceAll('.', '')
  const isFraction = digits.startsWith('0,') || (hasDecimalComma && /^\d+,\d+$/.test(digits))
  return (isFraction ? digits.replace(',', '.') : digits).replace(/^0+(?=\d)|,|\.00$/g, '')
}

/** One spelling for each time of day, and its minutes since midnight. "19:30" and "7.30 pm" are both "7.30pm". */
export function readTime(digits: string, half = ''): { key: string; minutes: number } | undefined {
  const match = /^(\d\d?)[:.]?([0-5]\d)?$/.exec(digits)
  const hour = Number(match?.[1])
  const minutes = match?.[2] ?? '00'
  if (!(hour < 24)) return
  if (hour > 12) half = 'pm'
  else if (digits[0] === '0') half ||= 'am'
  return {
    key: `${hour % 12 || 12}.${minutes}${half}`,
    minutes: (half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour) * 60 + Number(minutes),
  }
}

/** "first" and "1st" are one token, and another than "1". */
export const ordinalKey = (number: number) => `${number}º`

import { en, type Option } from '../../core'
import { de } from '../../locales/de'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'

/** Options from lines of "label" or "label | sublabel". */
export const optionsOf = (...lines: string[]): Option[] =>
  lines.map((line, index) => {
    const [label = '', sublabel] = line.split('|').map((part) => part.trim())
    return { id: `option-${index + 1}`, label, sublabel }
  })

/** For each language of the toolbar: a list, and a reply of each kind. */
const samples = {
  en: {
    locale: en,
    lines: ['Budget report | Docs', 'Travel report | Notes', 'Team calendar | Panels'],
    say: {
      second: 'the second one',
      oneWord: 'calendar',
      sharedWord: 'report',
      pause: 'hmm',
      notFirst: 'not the first one',
      none: 'none of these',
      stop: 'cancel',
      exit: 'never mind',
      firstAndThird: 'first and third',
    },
  },
  es: {
    locale: es,
    lines: ['Informe de gastos | Documentos', 'Informe de viajes | Notas', 'Calendario del equipo | Paneles'],
    say: {
      second: 'el segundo',
      oneWord: 'calendario',
      sharedWord: 'informe',
      pause: 'no sé',
      notFirst: 'el primero no',
      none: 'ninguno de estos',
      stop: 'cancelar',
      exit: 'olvídalo',
      firstAndThird: 'el primero y el tercero',
    },
  },
  de: {
    locale: de,
    lines: ['Bericht Budget | Dokumente', 'Bericht Reisen | Notizen', 'Kalender Team | Panels'],
    say: {
      second: 'das zweite',
      oneWord: 'Kalender',
      sharedWord: 'Bericht',
      pause: 'keine Ahnung',
      notFirst: 'nicht das erste',
      none: 'keins davon',
      stop: 'abbrechen',
      exit: 'vergiss es',
      firstAndThird: 'das erste und das dritte',
    },
  },
  ja: {
    locale: ja,
    lines: ['予算レポート | 文書', '出張レポート | メモ', 'チームのカレンダー | パネル'],
    say: {
      second: '2番目',
      oneWord: 'カレンダー',
      sharedWord: 'レポート',
      pause: 'えーと',
      notFirst: '最初のじゃない',
      none: 'どれでもない',
      stop: 'キャンセル',
      exit: 'もういい',
      firstAndThird: '1番目と3番目',
    },
  },
}

export type Phrases = typeof samples.en.say

/** The sample in the toolbar's language. */
export function sampleFor({ globals }: { globals: Record<string, unknown> }) {
  const sample = samples[globals.language as keyof typeof samples]
  return { ...sample, options: optionsOf(...sample.lines) }
}

import { create } from 'storybook/theming'

export type Scheme = 'light' | 'dark'

export const systemScheme: Scheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'

export const schemeOf = (globals: { scheme?: Scheme } = {}) => globals.scheme ?? systemScheme

/** Storybook's own look, for the sidebar and the docs pages. */
export const themes = {
  light: create({ base: 'light', brandTitle: 'clarify-kit' }),
  dark: create({ base: 'dark', brandTitle: 'clarify-kit' }),
}

import type { Preview } from '@storybook/react-vite'
import '../packages/clarify-kit/src/react/styles.css'
import './preview.css'

const toolbar = (title: string, icon: 'globe' | 'mirror', items: Record<string, string>) => ({
  description: title,
  toolbar: { icon, dynamicTitle: true, items: Object.entries(items).map(([value, title]) => ({ value, title })) },
})

export default {
  globalTypes: {
    language: toolbar('Language', 'globe', { en: 'English', es: 'Español', de: 'Deutsch', ja: '日本語' }),
    scheme: toolbar('Light or dark', 'mirror', { light: 'Light', dark: 'Dark' }),
  },
  initialGlobals: { language: 'en', scheme: 'light' },
  decorators: [
    (Story, { globals, viewMode }) => (
      <div className="stage" data-scheme={globals.scheme} data-view={viewMode}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    options: {
      storySort: {
        order: ['Playground', 'Parts', ['OptionPills'], 'Session', ['States', 'Clarification types'], 'Theme'],
      },
    },
  },
} satisfies Preview

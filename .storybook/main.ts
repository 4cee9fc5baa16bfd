import { join } from 'node:path'
import type { StorybookConfig } from '@storybook/react-vite'
import tailwindcss from '@tailwindcss/vite'
import remarkGfm from 'remark-gfm'
import { mergeConfig } from 'vite'
import entries from '../packages/clarify-kit/entries.json' with { type: 'json' }

const library = join(import.meta.dirname, '../packages/clarify-kit')

/** The examples import the kit by its public names. Here those lead to its source, so nothing needs building first. */
const alias = [
  { find: 'clarify-kit/styles.css', replacement: join(import.meta.dirname, 'support/kit-theme.css') },
  ...Object.entries(entries).map(([name, file]) => ({
    find: new RegExp(name === 'index' ? '^clarify-kit$' : `^clarify-kit/${name}$`),
    replacement: join(library, file),
  })),
]

export default {
  framework: '@storybook/react-vite',
  stories: ['./pages/**/*.mdx', './stories/*.stories.tsx'],
  addons: [
    {
      name: '@storybook/addon-docs',
      options: { mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm] } } },
    },
    '@storybook/addon-a11y',
    '@storybook/addon-vitest',
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, backgrounds: false, controls: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => mergeConfig(config, { plugins: [tailwindcss()], resolve: { alias } }),
} satisfies StorybookConfig

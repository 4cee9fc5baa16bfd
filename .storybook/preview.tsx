import type { Preview } from '@storybook/react-vite'
import { loadReader } from 'clarify-kit'
import './support/stage.css'
import './support/tailwind.css'
import { Page } from './support/Page'
import { schemeOf, systemScheme } from './support/scheme'
import { Stage } from './support/Stage'

export default {
  // A story that types as it mounts then shows its result at once.
  beforeAll: loadReader,
  globalTypes: {
    scheme: {
      description: 'Light or dark',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
  },
  initialGlobals: { scheme: systemScheme },
  decorators: [
    (Story, { globals, viewMode, parameters }) => (
      <Stage scheme={schemeOf(globals)} view={viewMode} look={parameters.look} width={parameters.width}>
        <Story />
      </Stage>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    // A story shows the state that its name promises, on a docs page as well.
    docs: { container: Page, codePanel: true, story: { autoplay: true } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Playground',
          'The hook',
          'Parts',
          ['OptionPills', 'ClarifierPrompt', 'ClarifierTranscript'],
          'Replies',
          ['What a reply does', 'Several at once', 'Long lists', 'Dates and prices', 'Answers from the chat'],
          'Agents and models',
          ['Questions from an agent', 'Forms', 'Approvals', 'The bridge', 'The gate', 'Model fallback', 'Similarity'],
          'Styling',
          ['Theme', 'Tailwind'],
          'Manual',
          [
            'clarify-kit',
            'Ask a question',
            'Approve an action',
            'Fill a form',
            'Handle a long list',
            'Understand descriptions',
            'Style it',
            'Test it',
            'AI SDK',
            'assistant-ui',
            'CopilotKit',
            'LangGraph',
            'MCP',
            'Claude, Codex and ACP',
            'The bridge',
            'Model fallback',
            'The route',
            'Similarity',
            'The gate',
            'API',
            'Reading a reply',
            'Languages',
            'Evals',
            'Figures',
            'Changelog',
            'Contributing',
          ],
        ],
      },
    },
  },
} satisfies Preview

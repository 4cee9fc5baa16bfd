import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'
import { schemeOf, systemScheme, themes } from './support/scheme'

addons.setConfig({ theme: themes[systemScheme] })

// The toolbar's light or dark is for the sidebar and the panels too.
addons.register('clarify-kit/scheme', (api) => {
  const follow = ({ globals }: { globals: object }) => api.setOptions({ theme: themes[schemeOf(globals)] })
  api.on(SET_GLOBALS, follow)
  api.on(GLOBALS_UPDATED, follow)
})

import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks'
import { useSyncExternalStore, type PropsWithChildren } from 'react'
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import { schemeOf, themes } from './scheme'

function onGlobalsChange(listener: () => void) {
  addons.getChannel().on(GLOBALS_UPDATED, listener)
  return () => addons.getChannel().off(GLOBALS_UPDATED, listener)
}

/** The toolbar's choice, and not that of a story which sets its own. */
function toolbarScheme() {
  const channel = addons.getChannel()
  return schemeOf(channel.last(GLOBALS_UPDATED)?.[0].userGlobals ?? channel.last(SET_GLOBALS)?.[0].globals)
}

/** A docs page, light or dark as the toolbar says. */
export function Page(props: PropsWithChildren<DocsContainerProps>) {
  const scheme = useSyncExternalStore(onGlobalsChange, toolbarScheme)
  return <DocsContainer {...props} theme={themes[scheme]} />
}

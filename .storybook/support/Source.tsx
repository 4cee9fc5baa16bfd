import { Source as Block } from '@storybook/addon-docs/blocks'
import type { ComponentProps } from 'react'
import { useTheme } from 'storybook/theming'

/** Storybook's own block stays white on a dark page. */
export const Source = (props: ComponentProps<typeof Block>) => <Block dark={useTheme().base === 'dark'} {...props} />

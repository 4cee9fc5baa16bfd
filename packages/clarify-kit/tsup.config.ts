import { copyFile } from 'node:fs/promises'
import { defineConfig } from 'tsup'

// `treeshake` stays off, and so does `splitting` for CJS: either one loses the "use client" directive.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    core: 'src/core.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  onSuccess: () => copyFile('src/react/styles.css', 'dist/styles.css'),
})

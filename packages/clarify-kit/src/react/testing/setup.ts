import '@testing-library/jest-dom/vitest'
import { cleanup } from '@testing-library/react'
import { afterEach, vi } from 'vitest'
import { loadReader } from '../../session/lazy'

await loadReader()

afterEach(cleanup)

// Queries by role are slow in jsdom, and the default of 5 s is too near on a busy machine.
vi.setConfig({ testTimeout: 30_000 })

import type { NextConfig } from 'next'

// The examples build and run with no network: no telemetry, and no check for newer releases.
process.env.NEXT_TELEMETRY_DISABLED = '1'

export default {
  experimental: { agentUpgrade: false },
  // The `types` script does this.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig

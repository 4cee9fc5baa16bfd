'use client'

export { BridgeLines, type BridgeLinesProps } from './BridgeLines'
export { useBridge, type BridgeConfig, type UseBridgeResult } from './useBridge'

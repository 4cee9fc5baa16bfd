export const MODEL_OFF = 'http://127.0.0.1:4300'
export const MODEL_ON = 'http://127.0.0.1:4301'
export const PROVIDER_PORT = 4302

export const MODEL_OFF = 'http://127.0.0.1:4300'
export const MODEL_ON = 'http://127.0.0.1:4301'
export const PROVIDER_PORT = 4302

// For the tests with the real embedding model.
export const FROM_FOLDER = 'http://127.0.0.1:4303'
export const FROM_HUB = 'http://127.0.0.1:4304'
export const MODELS_URL = 'http://127.0.0.1:4305/'

export default {
  timeout: 180_000,
  use: { viewport: { width: 360, height: 640 }, launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
}

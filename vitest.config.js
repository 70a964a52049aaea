import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    // Timeouts only end a test that hangs. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    // Node loads the package itself, as it does for users.
    server: { deps: { external: [/\/wasm\/(api\/|exreg\.js)/] } },
  },
});

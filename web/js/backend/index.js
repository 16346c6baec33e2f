// Where the application runs. `scripts/build-site` puts `browser.js` in place of this file.

export * from "./server.js";

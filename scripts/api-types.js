// Generates the browser's types from the OpenAPI document that the built server gives.

import { mkdir, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import { Server } from "../tests/browser/support/server.js";

const server = await Server.start();
try {
  const document = await server.get("/api/openapi.json");
  const types = await openapiTS(document, { rootTypes: true, rootTypesNoSchemaPrefix: true });
  const folder = new URL("../target/", import.meta.url);
  await mkdir(folder, { recursive: true });
  await writeFile(new URL("api-types.d.ts", folder), astToString(types));
} finally {
  await server.remove();
}

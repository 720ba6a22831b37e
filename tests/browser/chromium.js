import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((it) => join(it, name)),
  );
  return (
    process.env.CHROMIUM ??
    paths.find(existsSync) ??
    assert.fail("install chromium, or set CHROMIUM to its path")
  );
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}

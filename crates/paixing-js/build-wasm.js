// Compiles the bindings into `wasm/`. The first run also installs wasm-bindgen's command, whose
// version must equal the crate's, into the user's cache.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const root = fileURLToPath(new URL("../..", import.meta.url));

/** @type {(command: string, args: string[]) => void} */
function run(command, args) {
  execFileSync(command, args, { cwd: root, stdio: "inherit" });
}

function requireTarget() {
  const args = ["--print", "target-libdir", "--target", TARGET];
  if (!existsSync(execFileSync("rustc", args, { encoding: "utf8" }).trim())) {
    console.error(`Rust cannot build WebAssembly yet; run: rustup target add ${TARGET}`);
    process.exit(1);
  }
}

function installBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const tools = join(cache, "paixing", "tools");
  const bindgen = join(tools, "bin", `wasm-bindgen${process.platform === "win32" ? ".exe" : ""}`);
  const found = existsSync(bindgen) && execFileSync(bindgen, ["--version"], { encoding: "utf8" });
  if (!found || found.trim() !== `wasm-bindgen ${version}`) {
    // Unoptimised, it installs in a fraction of the time and still runs in seconds.
    const options = ["--locked", "--debug", "--bin", "wasm-bindgen", "--root", tools];
    run("cargo", ["install", `wasm-bindgen-cli@${version}`, ...options]);
  }
  return bindgen;
}

requireTarget();
const bindgen = installBindgen();
const build = join(root, "target", "web");
const out = join(root, "crates", "paixing-js", "wasm");

/** @param {string[]} features */
function compile(features) {
  run("cargo", [
    ...["build", "--profile", "wasm", "--package", "paixing-js", ...features],
    ...["--target", TARGET, "--target-dir", build],
    ...["--config", `target.${TARGET}.rustflags = ["-Ctarget-feature=+simd128"]`],
  ]);
  run(bindgen, [
    ...["--target", "web", "--out-dir", out],
    ...["--remove-name-section", "--remove-producers-section", "--omit-default-module-path"],
    join(build, TARGET, "wasm", "paixing_js.wasm"),
  ]);
}

// The small module has the whole one's exports and no other imports, so one script loads either.
compile(["--no-default-features"]);
renameSync(join(out, "paixing_js_bg.wasm"), join(out, "small.wasm"));
compile([]);
// The player's weights are a file of their own, so that only those who use them download them.
const weights = readFileSync(join(root, "crates", "paixing", "weights", "doudizhu.bin"));
writeFileSync(join(out, "player.bin"), weights);

// Fairy-Stockfish, speaking UCI on its standard input and output.
// Usage: node fairy.cjs SETTINGS, which are the lines of a variant in its variants.ini.
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const Stockfish = require("fairy-stockfish-nnue.wasm/stockfish.js");

const wasmBinary = readFileSync(require.resolve("fairy-stockfish-nnue.wasm/stockfish.wasm"));
Stockfish({ wasmBinary }).then((engine) => {
  engine.addMessageListener((line) => console.log(line));
  engine.FS.writeFile("/variant.ini", `[ktk]\n${process.argv[2]}`);
  engine.postMessage("setoption name VariantPath value /variant.ini");
  engine.postMessage("setoption name UCI_Variant value ktk");
  engine.postMessage("setoption name Use NNUE value false");
  createInterface({ input: process.stdin })
    .on("line", (line) => engine.postMessage(line))
    .on("close", () => process.exit());
});

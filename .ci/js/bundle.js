// Bundles CodeMirror into one file, with the licences of the packages in it. Both are committed, so that Go alone builds tohit.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const vendor = "../../cmd/internal/web/page/vendor";
const { metafile } = await build({
  entryPoints: ["codemirror.js"],
  outdir: vendor,
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  banner: { js: "// CodeMirror, bundled by make editor. Do not edit. Its licences are in NOTICES.txt." },
});
const packages = new Set(Object.keys(metafile.inputs).flatMap((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `==== ${name} ${version} ====\n\n${readFileSync(`${folder}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${vendor}/NOTICES.txt`, notices.join("\n"));

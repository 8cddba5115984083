// node bundle.mjs NODE_MODULES < OPTIONS_AS_JSON: prints one bundle.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import { json } from "node:stream/consumers";

const [packages] = process.argv.slice(2);
const { replaced = {}, ...options } = await json(process.stdin);
const { build } = createRequire(join(packages, "any.js"))("esbuild");

// What is imported on demand stays out: Node's own modules, and PyScript's plugins and parsers.
// PyScript imports its error plugin even when that is switched off.
const onDemand = {
  name: "on-demand",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path }) => {
      const outside = kind === "dynamic-import" ? !path.startsWith("./error-") : kind === "url-token" || path.startsWith("node:");
      return outside ? { path, external: true } : undefined;
    });
  },
};

const replacing = {
  name: "replacing",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const contents = replaced[relative(realpathSync(options.absWorkingDir), path).replaceAll(sep, "/")];
      return contents && { contents, loader: "ts" };
    });
  },
};

const { outputFiles } = await build({
  bundle: true,
  minify: true,
  write: false,
  format: "esm",
  legalComments: "none", // the licences ship whole, in licenses.txt
  logLevel: "error",
  tsconfigRaw: { compilerOptions: { strict: true, verbatimModuleSyntax: true } }, // an installed copy has no tsconfig.json
  nodePaths: [packages],
  plugins: [onDemand, replacing],
  ...options,
});
process.stdout.write(outputFiles[0].contents);

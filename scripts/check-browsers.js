// Fails if the pages use anything that the oldest supported browsers lack.
//
//   node scripts/check-browsers.js [FOLDER]
//
// esbuild judges the syntax. TypeScript says which interface each name in the code belongs to, css-tree
// what each name in the styles is, and MDN's compatibility data says since when browsers have it.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import * as css from "css-tree";
import { transformSync } from "esbuild";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** By MDN's names. `docs/playing.md` promises these. */
const OLDEST = { chrome: 109, chrome_android: 109, firefox: 121, firefox_android: 121, safari: 16, safari_ios: 16 };
const SYNTAX_TARGETS = [
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
];

/** Features, with their values and members, that the pages work without. */
const OPTIONAL = [
  // The code asks whether these are there.
  "api.Navigator.share",
  "api.Navigator.wakeLock",
  "api.WakeLock",
  // These are for a mouse, a high-contrast desktop or one maker's phones, and mean nothing elsewhere.
  "css.properties.cursor",
  "css.properties.resize",
  "css.properties.forced-color-adjust",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.text-size-adjust",
  // These only polish.
  "css.properties.rx",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
];

const folder = resolve(process.argv[2] ?? join(import.meta.dirname, "../web"));
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const faults = new Set();

/** The oldest browsers that lack a feature, which is named by its path in MDN's data. */
function browsersWithout(feature) {
  const support = feature.split(".").reduce((parent, key) => parent?.[key], data)?.__compat?.support;
  if (!support) return [];
  const isIn = (version, { version_added: added, version_removed: removed, prefix, alternative_name, flags }) =>
    !(prefix || alternative_name || flags) &&
    Number.parseFloat(String(added).replace("≤", "")) <= version &&
    !(Number.parseFloat(removed) <= version);
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((statement) => isIn(version, statement)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

function check(file, line, feature) {
  if (OPTIONAL.some((optional) => `${feature}.`.startsWith(`${optional}.`))) return;
  const browsers = browsersWithout(feature);
  if (browsers.length > 0) faults.add(`${relative(".", file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
}

/** Syntax is too new if esbuild would have to rewrite it for the oldest browsers, or can't. */
function checkSyntax(file, loader) {
  const source = readFileSync(file, "utf8");
  const linesFor = (target) => transformSync(source, { loader, target, logLevel: "silent" }).code.split("\n");
  try {
    const kept = new Set(linesFor(SYNTAX_TARGETS));
    const tooNew = linesFor("esnext").find((line) => !kept.has(line));
    if (tooNew) faults.add(`${relative(".", file)}: the syntax is too new: ${tooNew.trim()}`);
  } catch (error) {
    faults.add(`${relative(".", file)}: ${error.errors?.[0].text ?? error}`);
  }
}

/** Where MDN's data may list a member of an interface of TypeScript's library, or a global. */
function featuresOf(owner, name, isStatic = false) {
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const builtIn = owner.replace(/^Readonly|Constructor$/g, "").replace(/^(\w+\d+Array)$/, "TypedArray");
  return [
    `api.${owner}.${name}${isStatic ? "_static" : ""}`,
    `javascript.builtins.${builtIn.replace(/^IteratorObject$/, "Iterator")}.${name}`,
    `javascript.builtins.Intl.${builtIn}.${name}`,
  ];
}

/** The interface, global or namespace in whose declaration a member stands. */
function ownerOf(declaration) {
  const owner = ts.findAncestor(declaration.parent, (node) => node.name && ts.isIdentifier(node.name));
  return owner?.name.text === "global" ? undefined : owner?.name.text;
}

function checkScripts(scripts) {
  const options = { allowJs: true, lib: ["lib.esnext.full.d.ts"], target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(scripts, { ...options, module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const libraryDeclarations = (symbol) =>
    (symbol?.declarations ?? []).filter((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );

  /** The type whose member a name is, in `a.name`, `const { name } = a` or an argument `{ name: 1 }`. */
  function receiverOf(node) {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return checker.getTypeAtLocation(parent.expression);
    if (
      ts.isBindingElement(parent) &&
      ts.isObjectBindingPattern(parent.parent) &&
      (parent.propertyName ?? parent.name) === node
    )
      return checker.getTypeAtLocation(parent.parent);
    if (ts.isObjectLiteralExpression(parent.parent) && parent.name === node)
      return checker.getContextualType(parent.parent);
  }

  function featuresAt(node) {
    const name = node.text;
    const receiver = receiverOf(node)?.getNonNullableType();
    // The API's types are generated only after a build, so its arrays and strings have no type here.
    if (receiver && receiver.flags & ts.TypeFlags.Any) {
      const isCalled = ts.isCallExpression(node.parent.parent) && node.parent.parent.expression === node.parent;
      return isCalled ? ["Array", "String"].flatMap((owner) => featuresOf(owner, name)) : [];
    }
    const symbol = receiver ? checker.getApparentType(receiver).getProperty(name) : checker.getSymbolAtLocation(node);
    // TypeScript shares members through mixins, where MDN lists them under a class that has them.
    const classes = receiver ? classesOf(receiver) : [];
    return libraryDeclarations(symbol).flatMap((declaration) => {
      // The DOM's static members are declared in a variable or a namespace, and the others in an interface.
      const isStatic = !ts.isInterfaceDeclaration(declaration.parent);
      return [ownerOf(declaration), ...classes].flatMap((owner) => featuresOf(owner, name, isStatic));
    });
  }

  function classesOf(type) {
    const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
    return [type.getSymbol()?.name ?? [], parts.map(classesOf)].flat(2);
  }

  for (const file of scripts) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      if (ts.isIdentifier(node)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        for (const feature of featuresAt(node)) check(file, line + 1, feature);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
    checkSyntax(file, "js");
  }
}

/** Where MDN's data may list a node of a style sheet, which may be in the declaration of a property. */
function styleFeatures({ type, name, unit }, property) {
  const valueTypes = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function.", "transform-function."];
  if (type === "Declaration") return [`css.properties.${property}`];
  if (type === "Atrule") return [`css.at-rules.${name}`];
  if (type === "Feature") return [`css.at-rules.media.${name}`];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return [`css.selectors.${name}`];
  if (type === "Dimension") return [`css.types.length.${unit}`];
  if (type === "Identifier") return [`css.properties.${property}.${name}`];
  if (type !== "Function") return [];
  return [`css.properties.${property}.${name}`, ...valueTypes.map((kind) => `css.types.${kind}${name}`)];
}

function checkStyles(file) {
  const sheet = css.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  css.walk(sheet, function (node) {
    const property = node.property ?? this.declaration?.property;
    const isPrefixed = (other) => other.property === `-webkit-${property}`;
    if (this.block?.children.some(isPrefixed)) return;
    for (const feature of styleFeatures(node, property)) check(file, node.loc.start.line, feature);
  });
  checkSyntax(file, "css");
}

checkScripts(files.filter((file) => file.endsWith(".js")));
for (const file of files.filter((file) => file.endsWith(".css"))) checkStyles(file);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;

// node core/runtime/generator/generate.mjs [--check]
// Writes the parts of the bindings that follow from tiltyard.h. With --check it fails if one is out of date instead.
// Either way it fails if the written parts of a binding never use one of the header's functions.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { writeCSharp } from './csharp.mjs';
import { readHeader } from './header.mjs';
import { writeTables, writeTypes } from './javascript.mjs';

const inRuntime = (path) => new URL(`../${path}`, import.meta.url);
const header = readHeader(inRuntime('tiltyard.h'));
const generated = {
  'csharp/Generated.cs': writeCSharp(header),
  'js/generated.js': writeTables(header),
  'js/generated.d.ts': writeTypes(header),
};
const problems = [];

for (const [path, lines] of Object.entries(generated)) {
  const text = ['// Generated from tiltyard.h by core/runtime/generator/generate.mjs. Do not edit.', '', ...lines, ''].join('\n');
  if (!process.argv.includes('--check')) {
    writeFileSync(inRuntime(path), text);
  } else if (readFileSync(inRuntime(path), 'utf8') !== text) {
    problems.push(`${path} does not match tiltyard.h. Run node core/runtime/generator/generate.mjs.`);
  }
}

// The WebAssembly module has no files to open.
for (const [folder, absent] of [['csharp', []], ['js', ['tiltyard_bundle_open', 'tiltyard_bundle_changed']]]) {
  const code = readdirSync(inRuntime(folder))
    .filter((file) => /\.(cs|js)$/.test(file) && !generated[`${folder}/${file}`])
    .map((file) => readFileSync(inRuntime(`${folder}/${file}`), 'utf8'))
    .join('\n');
  for (const { name } of header.functions) {
    if (!absent.includes(name) && !new RegExp(`\\b${name}\\b`).test(code)) {
      problems.push(`The binding in ${folder} does not call ${name}.`);
    }
  }
}

problems.forEach((problem) => console.error(problem));
process.exitCode = problems.length > 0 ? 1 : 0;

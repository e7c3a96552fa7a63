// Writes the tables that the JavaScript package calls WebAssembly by, and their TypeScript types.
const scalarSizes = { bool: 1, char: 1, double: 8, int64: 8, uint64: 8, ActorId: 8 };

/** The classes fill in and read these themselves. */
const internalStructs = ['Error', 'Event', 'Spawn', 'Level'];

const roundUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;
const docLine = (doc, indent = '') => (doc ? [`${indent}/** ${doc.replaceAll('NULL', 'null')} */`] : []);

/** An enum is an int32, and a pointer to structs is an array, whose length is the next member or parameter. */
function typeOf({ type, pointers }, enums) {
  return enums.some(({ name }) => name === type) ? 'int32'
    : type === 'LevelCallback' || type === 'Bundle' || type === 'World' || (type === 'void' && pointers) ? 'pointer'
    : type;
}

/** By the rules of C on wasm32, where a pointer has 4 bytes and every scalar is aligned to its size. */
function layoutsOf({ enums, structs }) {
  const layouts = {};
  for (const struct of structs) {
    const layout = { size: 0, alignment: 1, members: [] };
    for (const member of struct.members) {
      const inner = member.pointers ? undefined : layouts[member.type];
      const size = inner?.size ?? scalarSizes[member.type] ?? 4;
      const alignment = inner?.alignment ?? size;
      const offset = roundUp(layout.size, alignment);
      const type = typeOf(member, enums);
      layout.members.push(`${member.name}: ['${type}${member.pointers && type !== 'pointer' ? '[]' : ''}', ${offset}]`);
      layout.size = offset + size * (member.length || 1);
      layout.alignment = Math.max(layout.alignment, alignment);
    }
    layouts[struct.name] = { ...layout, size: roundUp(layout.size, layout.alignment) };
  }
  return layouts;
}

/** Every call has its inputs first, then at most one output, and then its error. */
function signatureOf({ name, returns, parameters }, enums) {
  const takes = [];
  let gives;
  for (const [i, parameter] of parameters.entries()) {
    const isHandle = parameter.type === 'Bundle' || parameter.type === 'World';
    const next = parameters[i + 1];
    const isArray = parameter.pointers && !isHandle && next?.type === 'size';
    const type = (parameter.type === 'void' ? 'byte' : typeOf(parameter, enums)) + (isArray ? '[]' : '');
    if (parameter.type === 'Error' || (parameter.type === 'size' && (gives ?? takes.at(-1)).endsWith('[]'))) {
      continue;
    }
    if (gives) {
      throw new Error(`tiltyard.h: ${name} has "${parameter.name}" after its output.`);
    }
    if (!parameter.isConst && parameter.pointers > (isHandle ? 1 : 0)) {
      gives = type;
    } else {
      takes.push(type);
    }
  }
  return `{ takes: [${takes.map((type) => `'${type}'`).join(', ')}], ${gives ? `gives: '${gives}', ` : ''}returns: '${returns}' }`;
}

export function writeTables(header) {
  return [
    ...header.enums.map(({ name, values }) =>
      `export const ${name} = Object.freeze({ ${values.map((each) => `${each.name}: ${each.value}`).join(', ')} });`),
    '', '/** The size of each struct, and the type and offset of each member. */', 'export const structs = {',
    ...Object.entries(layoutsOf(header)).map(([name, { size, members }]) =>
      `  ${name}: { size: ${size}, members: { ${members.join(', ')} } },`),
    '};', '', 'export const functions = {',
    ...header.functions.map((call) => `  ${call.name}: ${signatureOf(call, header.enums)},`),
    '};',
  ];
}

export function writeTypes({ enums, structs }) {
  const typeScriptOf = ({ type, pointers, doc }) =>
    type === 'bool' ? 'boolean'
    : type === 'text' ? (doc.includes('NULL') ? 'string | null' : 'string')
    : /^[a-z]/.test(type) ? 'number'
    : type + (pointers ? '[]' : '');
  return [
    '/** An actor of one world, and of its copies and snapshots. 0n is none. */', 'export type ActorId = bigint;', '',
    '/** The hash of a name, which is the same in every bundle. 0 is none. */', 'export type NameId = number;',
    ...enums.flatMap(({ name, values }) => ['', `export declare const ${name}: {`,
      ...values.flatMap((each) => [...docLine(each.doc, '  '), `  readonly ${each.name}: ${each.value};`]),
      '};', `export type ${name} = (typeof ${name})[keyof typeof ${name}];`]),
    ...structs.filter(({ name }) => !internalStructs.includes(name)).flatMap(({ name, doc, members }) => [
      '', ...docLine(doc), `export interface ${name} {`,
      ...members.filter((member) => member.name !== 'size' && member.type !== 'size').flatMap((member) =>
        [...docLine(member.doc, '  '), `  ${member.name}: ${typeScriptOf(member)};`]),
      '}']),
  ];
}

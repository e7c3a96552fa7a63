// Writes the C# enums, structs and imports.
const scalars = {
  void: 'void', bool: 'bool', double: 'double', size: 'UIntPtr', text: 'IntPtr', LevelCallback: 'IntPtr',
  int32: 'int', uint32: 'uint', int64: 'long', uint64: 'ulong',
};

/** The classes fill in and read these themselves. */
const internalStructs = ['Error', 'Event', 'Spawn', 'Level', 'Airspace'];

/** Each spawn and each projectile has a new name, so `Texts` must not keep them. */
const isKeptText = (struct, member) =>
  member.type === 'text' && !internalStructs.includes(struct.name) && `${struct.name}.${member.name}` !== 'ActorState.name';

const typeOf = (type) => scalars[type] ?? `Tiltyard${type}`;
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
const escaped = (name) => (['base', 'event'].includes(name) ? `@${name}` : name);
const summary = (doc) => (doc ? [`/// <summary>${doc.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</summary>`] : []);
const block = (head, lines) => [head, '{', ...lines.map((line) => line && `    ${line}`), '}'];

function memberLines(struct, member) {
  const { type, name } = member;
  const property = (kind, get, set) => [...summary(member.doc),
    `public ${kind} ${capitalised(name)} { get { return ${get}; } set { ${name} = ${set}; } }`];
  if (name === 'size') {
    return ['internal uint size;'];
  }
  if (type === 'bool') {
    return [`internal byte ${name};`, ...property('bool', `${name} != 0`, '(byte)(value ? 1 : 0)')];
  }
  if (isKeptText(struct, member)) {
    return [`internal IntPtr ${name};`, ...property('string', `Texts.At(${name})`, 'Texts.Keep(value)')];
  }
  if (type === 'char') {
    return [`[StructLayout(LayoutKind.Sequential, Size = ${member.length})]`,
      'internal struct Characters { internal byte first; }', `internal Characters ${name};`];
  }
  return member.pointers || typeOf(type) === 'IntPtr'
    ? [`internal IntPtr ${name};`]
    : [...summary(member.doc), `public ${typeOf(type)} ${capitalised(name)};`];
}

function structLines(struct) {
  const name = typeOf(struct.name);
  const isSized = struct.members[0].name === 'size';
  const texts = struct.members.filter((member) => isKeptText(struct, member));
  const isPrepared = isSized || texts.length > 0;
  const access = internalStructs.includes(struct.name) ? 'internal' : 'public';
  return [...summary(struct.doc), '[StructLayout(LayoutKind.Sequential)]',
    ...block(`${access} partial struct ${name}${isPrepared ? ' : INativeStruct' : ''}`, [
      ...struct.members.flatMap((member) => memberLines(struct, member)),
      ...(isPrepared ? ['',
        `void INativeStruct.SetSize() { ${isSized ? `size = SizeOf<${name}>.Value; ` : ''}}`,
        `void INativeStruct.KeepTexts() { ${texts.map((text) => `${text.name} = Texts.Keep(${text.name}); `).join('')}}`,
      ] : []),
    ])];
}

function parameterOf(call, { type, name, pointers }, isStruct) {
  const isHandle = type === 'Bundle' || type === 'World';
  const passed = type === 'text' || type === 'void' ? 'byte[]'
    : isHandle && call.name.endsWith('_free') ? 'IntPtr'
    : pointers === (isHandle ? 1 : 0) ? typeOf(type)
    : `${isStruct(type) && type !== 'Error' ? 'ref' : 'out'} ${typeOf(type)}`;
  return `${type === 'bool' ? '[MarshalAs(UnmanagedType.U1)] ' : ''}${passed} ${escaped(name)}`;
}

export function writeCSharp({ enums, structs, functions }) {
  const isStruct = (type) => structs.some(({ name }) => name === type);
  const imports = functions.map((call) => [
    '[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]',
    ...(call.returns === 'bool' ? ['[return: MarshalAs(UnmanagedType.U1)]'] : []),
    `internal static extern ${typeOf(call.returns)} ${call.name}(` +
      `${call.parameters.map((each) => parameterOf(call, each, isStruct)).join(', ')});`]);
  const spaced = (parts) => parts.flatMap((part) => [...part, '']).slice(0, -1);
  return ['using System;', 'using System.Runtime.InteropServices;', '', ...block('namespace Tiltyard', spaced([
    ...enums.map(({ name, doc, values }) => [...summary(doc),
      ...block(`public enum ${typeOf(name)}`, values.flatMap((each) => [...summary(each.doc), `${each.name} = ${each.value},`]))]),
    ...structs.map(structLines),
    block('internal static partial class Native', spaced(imports)),
  ]))];
}

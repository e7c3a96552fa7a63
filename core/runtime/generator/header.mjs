// Reads tiltyard.h into plain data. It knows only the forms that the header uses, and throws at any other.
import { readFileSync } from 'node:fs';

/** The bindings leave out the calls that name an actor, since each has a counterpart that takes an id. */
const byName = /^tiltyard_world_(input|order|button|lock_on|body|meter|action|pose|weapon_bones|spawn|despawn|place)$/;
const onlyByName = ['Body', 'Action', 'Joint'];

const scalars = {
  void: 'void', char: 'char', bool: 'bool', double: 'double', size_t: 'size',
  int32_t: 'int32', uint32_t: 'uint32', int64_t: 'int64', uint64_t: 'uint64',
};

const comment = String.raw`/\*(?:[^*]|\*(?!/))*\*/`;
const textOf = (given = '') => given.replace(/^\/\*|\*\/$/g, '').replace(/\s*\n\s*\*?\s*/g, ' ').trim();
const withoutPrefix = (name) => name.replace(/^Tiltyard/, '');
const pascalCase = (name) => name.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** Splits `const char *a, *b` into `{type, name, pointers, isConst, length}` for each name. */
function declarators(text) {
  const [, isConst, base, rest] = text.trim().match(/^(const )?(\w+)(.*)$/s);
  if (!scalars[base] && !base.startsWith('Tiltyard')) {
    throw new Error(`tiltyard.h: the type of "${text}" is unknown.`);
  }
  return rest.split(',').map((each) => {
    const [, stars, name, length] = each.match(/^\s*(\**)\s*(\w*)(?:\[(\d+)\])?\s*$/);
    const type = scalars[base] ?? withoutPrefix(base);
    return type === 'char' && stars
      ? { type: 'text', name, pointers: 0 }
      : { type, name, pointers: stars.length, isConst: Boolean(isConst), length: Number(length ?? 0) };
  });
}

function membersOf(body) {
  const line = new RegExp(String.raw`\s*(${comment})?\s*([^;/]+);[ ]*(${comment})?`, 'gy');
  return [...body.matchAll(line)].flatMap(([, before, declaration, after]) =>
    declarators(declaration).map((member) => ({
      ...member,
      ...(member.name === 'rotation' && member.length === 4 ? { type: 'Quat', length: 0 } : {}),
      doc: textOf(before ?? after),
    })));
}

function valuesOf(body) {
  const values = [...body.matchAll(new RegExp(String.raw`TILTYARD_(\w+) = (\d+),?[ ]*(${comment})?`, 'g'))];
  const prefix = `${values[0][1].split('_')[0]}_`;
  const skipped = values.every(([, name]) => name.startsWith(prefix)) ? prefix.length : 0;
  return values.map(([, name, value, doc]) => ({ name: pascalCase(name.slice(skipped)), value, doc: textOf(doc) }));
}

/** `Quat` stands for the header's `double rotation[4]`. */
export function readHeader(path) {
  const quat = { name: 'Quat', doc: 'A quaternion.', members: membersOf('double x, y, z, w;') };
  const header = { enums: [], structs: [quat], functions: [] };
  const forms = [
    [String.raw`typedef struct (\w+) \{(.*?)\} \w+;`,
      (doc, name, body) => header.structs.push({ name: withoutPrefix(name), doc, members: membersOf(body) })],
    [String.raw`typedef (?:enum |int32_t )(\w+)(?:;\s*enum)? \{(.*?)\} ?\w*;`,
      (doc, name, body) => header.enums.push({ name: withoutPrefix(name), doc, values: valuesOf(body) })],
    [String.raw`TILTYARD_API ([^(]+)\((.*?)\);`, (doc, head, list) => {
      const [{ name, type }] = declarators(head);
      header.functions.push({ name, returns: type, parameters: list === 'void' ? [] : list.split(',').flatMap(declarators) });
    }],
    // The bindings define these by hand.
    [String.raw`typedef [\w ]+ Tiltyard(?:Bundle|World|ActorId|NameId);|typedef \w+ \(\*TiltyardLevelCallback\)[^;]+;`, () => {}],
    [comment, () => {}],
  ].map(([form, take]) => [new RegExp(String.raw`^(?:(${comment})\n)?(?:${form})\s*`, 's'), take]);

  const text = readFileSync(path, 'utf8');
  let rest = text.slice(text.indexOf('typedef'), text.lastIndexOf('#ifdef __cplusplus'));
  while (rest) {
    const [form, take] = forms.find(([each]) => each.test(rest)) ?? [];
    if (!form) {
      throw new Error(`tiltyard.h: the generator cannot read "${rest.slice(0, 80)}".`);
    }
    const [whole, doc, ...parts] = rest.match(form);
    take(textOf(doc), ...parts);
    rest = rest.slice(whole.length);
  }
  header.structs = header.structs.filter(({ name }) => !onlyByName.includes(name));
  header.functions = header.functions.filter(({ name }) => !byName.test(name));
  return header;
}

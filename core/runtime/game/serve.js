// node serve.js [PORT]
// Serves this folder to this machine alone. The game tells a new export by its ETag. Port 0 takes any that is free.
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const folder = new URL('.', import.meta.url);
const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

const server = createServer(async (request, response) => {
  try {
    const { pathname } = new URL(request.url, 'http://localhost'); // This resolves every "..".
    const file = new URL(pathname === '/' ? 'index.html' : `.${pathname}`, folder);
    const { mtimeMs, size } = await stat(file);
    const body = request.method === 'HEAD' ? '' : await readFile(file);
    const type = types[extname(file.pathname)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache', ETag: `"${mtimeMs}-${size}"` }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
server.listen(Number(process.argv[2] ?? 8123), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));

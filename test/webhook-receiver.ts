import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Stands in for a chat service, on loopback. It answers with each of `statuses` in turn (0 for never), then with 200. */
export async function webhookReceiver(...statuses) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await json(request) });
    const status = statuses.shift() ?? 200;
    if (status > 0) response.writeHead(status, { Location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/hooks/s3cret-path`, received, statuses, close };
}

import { once } from "node:events";
import { createServer } from "node:http";

/** A loopback server that stands in for the internet, and notes every request. */
export async function startServer(t, routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const route = routes[request.url];
    if (typeof route === "function") route(response, request);
    else if (route) response.writeHead(200, { "content-type": route[0] }).end(route[1]);
    else response.writeHead(404).end();
  });
  server.on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, routes };
}

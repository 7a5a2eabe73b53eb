/** A running app gets what a browser would give it, and nothing from a host that nobody has allowed. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { test } from "node:test";
import { page, useProject } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const html = (body) => ["text/html", page(body)];
const outline = async (project, ...args) => {
  const { stdout, stderr } = await project.run(["outline", ...args]);
  return stdout + stderr;
};

async function listen(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

function answerWebSocket(request, socket) {
  const key = `${request.headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash("sha1").update(key).digest("base64");
  socket.on("error", () => {}).on("end", () => socket.destroy());
  socket.write(
    `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  socket.write(Buffer.from("\x81\x09socket-ok", "latin1"));
}

test("a deep link, a redirect with its cookie, a socket, events and a service worker all work", async (t) => {
  const app = page(`<h1>App</h1><script>
    const say = (text) => document.body.append(Object.assign(document.createElement("p"), { textContent: text, className: text }));
    say(location.pathname.slice(1)); say(navigator.onLine ? "is-online" : "is-offline");
    new WebSocket("ws://" + location.host).onmessage = ({ data }) => say(data);
    new EventSource("/events").onmessage = ({ data }) => say(data);
    navigator.serviceWorker.oncontrollerchange = async () => say(await (await fetch("/by-worker")).text());
    navigator.serviceWorker.register("/worker.js");
    fetch("/agent", { headers: { "user-agent": "other" } });
  </script>`);
  const worker = `onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.request.url.endsWith("/by-worker") && event.respondWith(new Response("worker-ok"));`;
  const agents = [];
  const server = createServer(({ url, headers }, response) => {
    agents.push(headers["user-agent"]);
    const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
    if (url === "/start") response.writeHead(302, { location: "/deep-link", "set-cookie": "seen=1" }).end();
    else if (url === "/worker.js") send("text/javascript", worker);
    else if (url === "/events")
      response.writeHead(200, { "content-type": "text/event-stream" }).write("data: events-ok\n\n");
    else if (headers.accept.includes("text/html") && headers.cookie === "seen=1") send("text/html", app);
    else response.writeHead(404).end();
  }).on("upgrade", (request, socket) => {
    agents.push(request.headers["user-agent"]);
    answerWebSocket(request, socket);
  });
  const told = await outline(
    useProject(t),
    `app.localhost:${await listen(t, server)}/start`,
    "--wait-for",
    ".worker-ok",
  );
  for (const words of ["deep-link", "is-online", "socket-ok", "events-ok", "worker-ok"])
    assert.match(told, RegExp(`"${words}"`));
  assert.doesNotMatch(told, /incomplete/);
  // The harness refuses a request with this mark, so that an app's proxy cannot lead back to it.
  assert.deepEqual(
    agents.filter((agent) => !agent.includes("dsh-atelier-visit")),
    [],
  );
});

test("our copy of a library is used in spite of integrity", async (t) => {
  const from = (path) => `"https://cdn.jsdelivr.net/npm/${path}" integrity="sha384-${"A".repeat(64)}" crossorigin`;
  const { url } = await startServer(t, {
    "/": html(`<link rel="stylesheet" href=${from("bootstrap@5.3.3/dist/css/bootstrap.min.css")}>
      <script src=${from("bootstrap@5.3.3/dist/js/bootstrap.bundle.min.js")}></script>
      <h1 class="d-none">Unstyled</h1><p></p><script>document.querySelector("p").append(typeof bootstrap)</script>`),
  });
  const told = await outline(useProject(t), url);
  assert.match(told, /"object"/);
  assert.doesNotMatch(told, /Unstyled|incomplete/);
});

/** Stands in for the internet: a proxy that leads every name to one of our own ports. */
async function standInProxy(t, port) {
  const asked = [];
  const proxy = createServer().on("connect", (request, socket) => {
    asked.push(request.url);
    const server = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, server]) end.on("error", () => {});
    socket.pipe(server).pipe(socket);
  });
  const address = `http://127.0.0.1:${await listen(t, proxy)}`;
  return { asked, env: { http_proxy: address, https_proxy: address, no_proxy: "none.test" } };
}

test("what is blocked is listed and makes the result incomplete, until a person allows its host", async (t) => {
  const { url } = await startServer(t, {
    "/": html(`<h1>Orders</h1><script src="http://cdn.shop.test/app.js?key=private"></script>
      <script>new WebSocket("ws://live.other.test/feed")</script>`),
    "/app.js?key=private": ["text/javascript", 'document.body.append("From the CDN")'],
  });
  const [project, { asked, env }] = [
    useProject(t, { "design.html": page("<h1>Orders</h1>") }),
    await standInProxy(t, new URL(url).port),
  ];
  for (const command of [
    ["audit", url],
    ["verify", "design.html", url],
  ]) {
    const { status, stderr } = await project.run([...command, "--device", "desktop"], { env });
    assert.equal(status, 2);
    assert.match(stderr, /incomplete.* \(2\).*Their hosts are cdn.shop.test, live.other.test\./);
    assert.doesNotMatch(stderr, /private/);
  }
  assert.deepEqual(asked, []);
  const { stdout } = await project.run(["outline", url, "--allow-host", "*.Shop.test"], { env });
  assert.match(stdout, /From the CDN.*Their hosts are live.other.test\./s);
  assert.deepEqual([...new Set(asked)], ["cdn.shop.test:80"]);
  assert.match(await outline(project, url, "--allow-host", "*"), /not the name of a host/);
});

test("a certificate that signs itself is taken from this machine, and from no other host", async (t) => {
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "-", "-days", "1", "-subj", "/CN=x"];
  const pem = execFileSync("openssl", request, { encoding: "utf8", stdio: "pipe" });
  const seen = [];
  const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
    seen.push(url);
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(page('<h1>Secure</h1><script src="https://cdn.test/a.js"></script>'));
  });
  const port = await listen(t, server);
  const { asked, env } = await standInProxy(t, port);
  const { stdout } = await useProject(t).run(["outline", `https://localhost:${port}`, "--allow-host", "cdn.test"], {
    env,
  });
  assert.match(stdout, /"Secure".*incomplete.*cdn.test\/a.js/s);
  assert.ok(asked.includes("cdn.test:443") && !seen.includes("/a.js"));
});

test("an answer that is no page says what it is", async (t) => {
  const { url } = await startServer(t, {
    "/data": ["application/json", "{}"],
    "/file": ["application/zip", "PK"],
    "/loop": (response) => response.writeHead(302, { location: "/loop" }).end(),
    "/basic": (response) => response.writeHead(401, { "www-authenticate": 'Basic realm="a"' }).end(),
  });
  const causes = {
    data: /application\/json/,
    file: /application\/zip/,
    loop: /without end/,
    basic: /sign-in/,
    gone: /404/,
  };
  for (const [path, cause] of Object.entries(causes))
    assert.match(await outline(useProject(t), `${url}/${path}`), cause);
});

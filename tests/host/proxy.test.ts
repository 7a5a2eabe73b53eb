/** Downloads behind a proxy. Every server is on this machine, and no name is really looked up. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import dns from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { syncBuiltinESMExports } from "node:module";
import { connect } from "node:net";
import { test } from "node:test";
import { setDefaultCACertificates } from "node:tls";
import { createNetwork } from "../../host/runtime/ports/network.ts";
import { proxyFor } from "../../host/runtime/ports/proxy.ts";
import { startServer } from "../support/server.ts";

const KEY_AND_CERTIFICATE = execFileSync(
  "openssl",
  [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "-", "-days", "1"],
    ...["-subj", "/CN=cdn.test", "-addext", "subjectAltName=DNS:cdn.test"],
  ],
  { encoding: "utf8", stdio: "pipe" },
);
setDefaultCACertificates([KEY_AND_CERTIFICATE.slice(KEY_AND_CERTIFICATE.indexOf("-----BEGIN CERTIFICATE"))]);

async function listening(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

/** An office in which only the proxy can look up names. Each of its tunnels leads to one server, `cdn.test`. */
async function office(t, { login = "", answers = true } = {}) {
  const [seen, env, lookup] = [[], process.env, dns.lookup];
  const tls = { key: KEY_AND_CERTIFICATE, cert: KEY_AND_CERTIFICATE };
  const cdn = createSecureServer(tls, ({ headers, url }, response) =>
    response.end(`${headers.host}${url} ${headers["proxy-authorization"]}`),
  );
  const cdnPort = await listening(t, cdn);
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return !login || headers["proxy-authorization"] === `Basic ${btoa(login)}`;
  };
  const proxy = createServer((request, response) => response.writeHead(admits(request) ? 200 : 407).end("plain"));
  proxy.on("connect", (request, socket) => {
    t.after(() => socket.destroy());
    socket.on("error", () => {});
    if (!answers) return;
    if (!admits(request)) return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(cdnPort, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const address = `127.0.0.1:${await listening(t, proxy)}`;

  t.mock.method(dns, "lookup", (host, options) =>
    host === "127.0.0.1" ? lookup(host, options) : Promise.reject(new Error(`ENOTFOUND ${host}`)),
  );
  syncBuiltinESMExports();
  process.env = { HTTPS_PROXY: `http://${address}`, HTTP_PROXY: address };
  t.after(() => {
    process.env = env;
    t.mock.reset();
    syncBuiltinESMExports();
  });
  const network = createNetwork(t.signal);
  async function download(given, { maxBytes = 1000, timeout = 30_000 } = {}) {
    const { url, addresses } = await network.locate(given);
    return String((await network.get(url, addresses, maxBytes, timeout)).body);
  }
  return { seen, address, network, download };
}

test("a download goes through the proxy, within its limits and with its certificate checked", async (t) => {
  const { seen, network, download } = await office(t);
  const url = "https://cdn.test/a";
  assert.deepEqual(await network.locate(url), { url, addresses: [], proxyLooksUp: true });
  assert.equal(await download("https://cdn.test/a.css?v=1#top"), "cdn.test/a.css?v=1 undefined");
  assert.equal(await download("http://cdn.test:81/a.css?v=1#top"), "plain");
  assert.deepEqual(seen, ["CONNECT cdn.test:443", "GET http://cdn.test:81/a.css?v=1"]);
  await assert.rejects(download("https://other.test/"), /does not match certificate/);
  await assert.rejects(download("https://cdn.test/a.css", { maxBytes: 3 }), { code: "TOO_LARGE" });
});

test("this machine, and what NO_PROXY names, never reach the proxy", async (t) => {
  const { seen, download } = await office(t);
  const app = await startServer(t, { "/": ["text/html", "app"] });
  assert.equal(await download(app.url), "app");
  process.env.NO_PROXY = "cdn.test";
  await assert.rejects(download("https://cdn.test/"), /ENOTFOUND/);
  assert.deepEqual(seen, []);
});

test("the proxy's password goes to the proxy alone, and is in no message", async (t) => {
  const { address, download } = await office(t, { login: "ann:p@ss" });
  process.env = { https_proxy: `http://ann:p%40ss@${address}` };
  assert.equal(await download("https://cdn.test/"), "cdn.test/ undefined");
  process.env = { HTTPS_PROXY: `http://ann:wrong@${address}`, HTTP_PROXY: `http://ann:wrong@${address}` };
  for (const url of ["https://cdn.test/", "http://cdn.test/"])
    await assert.rejects(download(url), { message: `The proxy at ${address} answered 407.` });
  process.env = { HTTPS_PROXY: `socks5://ann:wrong@${address}` };
  await assert.rejects(download("https://cdn.test/"), { message: /^HTTPS_PROXY must name an HTTP(?!.*wrong)/ });
});

test("a proxy that is silent or hangs up is reported", async (t) => {
  const { download } = await office(t, { answers: false });
  await assert.rejects(download("https://cdn.test/", { timeout: 50 }), /took too long/);
  const broken = createServer().on("connection", (socket) => socket.destroy());
  process.env.HTTPS_PROXY = `127.0.0.1:${await listening(t, broken)}`;
  await assert.rejects(download("https://cdn.test/"), /The proxy at .* could not be reached/);
});

test("NO_PROXY takes domains, ports, addresses and ranges", () => {
  for (const [list, url, isExempt] of [
    ["", "https://cdn.test", false],
    ["", "https://localhost:5173", true],
    ["", "https://[::1]", true],
    ["", "https://127.9.9.9", true],
    ["*", "https://cdn.test", true],
    ["a.test, CDN.test", "https://fonts.cdn.test", true],
    [".cdn.test", "https://cdn.test", true],
    ["*.cdn.test;a.test", "https://fonts.cdn.test", true],
    ["cdn.test", "https://mycdn.test", false],
    ["cdn.test:443", "https://cdn.test", true],
    ["cdn.test:8443", "https://cdn.test", false],
    ["203.0.113.0/24", "https://203.0.113.7", true],
    ["203.0.113.0/24,203.0.114.7/99", "https://203.0.114.7", false],
    ["[2001:db8::1]:443", "https://[2001:db8::1]", true],
    ["2001:db8::/32", "https://[2001:db8::2]", true],
  ]) {
    const proxy = proxyFor(new URL(url), { HTTPS_PROXY: "proxy.test:8080", NO_PROXY: list });
    assert.equal(proxy?.href, isExempt ? undefined : "http://proxy.test:8080/", `${url} with ${list}`);
  }
});

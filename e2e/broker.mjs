// An MQTT broker over WebSocket, on loopback. It prints its port, and ends with its input.
// After the port, JSON gives the options that broker.py describes.
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";

import Aedes from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const { forgetful, login, forbids, certificate } = JSON.parse(process.argv[3] ?? "{}");
const broker = new Aedes();
if (forgetful) broker.persistence.storeRetained = (packet, done) => done();
if (login) {
  broker.authenticate = (client, name, password, done) =>
    done(null, name === login[0] && String(password) === login[1]);
}
// These are the access rules that docs/owners.md asks for.
const allows = (action, topic) => action !== forbids && topic.startsWith("candlebre/");
broker.authorizePublish = (client, packet, done) =>
  done(allows("publish", packet.topic) ? null : new Error("Forbidden"));
broker.authorizeSubscribe = (client, wanted, done) =>
  done(null, allows("subscribe", wanted.topic) ? wanted : null);

const pem = certificate && readFileSync(certificate);
const server = pem ? https.createServer({ key: pem, cert: pem }) : http.createServer();
new WebSocketServer({ server }).on("connection", (socket) =>
  broker.handle(createWebSocketStream(socket)),
);
server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();

// An MQTT broker over WebSocket, on loopback. It prints its port, and ends with its input.
// After the port, JSON can make it keep nothing, or demand a name and a password.
import Aedes from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const { forgetful, login } = JSON.parse(process.argv[3] ?? "{}");
const broker = new Aedes();
if (forgetful) broker.persistence.storeRetained = (packet, done) => done();
if (login) {
  broker.authenticate = (client, name, password, done) =>
    done(null, name === login[0] && String(password) === login[1]);
}
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) });
server.on("connection", (socket) => broker.handle(createWebSocketStream(socket)));
server.on("listening", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();

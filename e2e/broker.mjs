// An MQTT broker over WebSocket, on loopback. It prints its port, and ends with its input.
import Aedes from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const broker = new Aedes();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) });
server.on("connection", (socket) => broker.handle(createWebSocketStream(socket)));
server.on("listening", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();

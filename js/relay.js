// Follows MQTT.js in mqtt.js. Pyodide cannot be handed the client's own kind of buffer.
window.withPlainBytes = (listener) => (topic, payload, packet) =>
  listener(new Uint8Array(payload), packet.retain);

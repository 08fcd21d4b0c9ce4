// An agent for `sidestep arena`: it turns away from the nearest thing that it sees, or else strolls ahead.
//   HOST=127.0.0.1 PORT=8080 AGENTID=alice node dodge.js
const net = require("node:net");
const readline = require("node:readline");

const { HOST = "127.0.0.1", PORT = "8080", AGENTID = "javascript" } = process.env;
const SAFE_DISTANCE = 15;

let maxSpeed = 0;
let turning = 0;
let ticks = 0;
let travelled = 0;

// Vectors are [right, ahead], in metres.
function closestPoint({ nearedge: [x, y], faredge: [farX, farY] }) {
  const [dx, dy] = [farX - x, farY - y];
  const share = Math.max(0, -(x * dx + y * dy) / (dx * dx + dy * dy || 1));
  return [x + share * dx, y + share * dy];
}

function steer({ vision, velocity }) {
  const [nearest] = vision.map(closestPoint).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const [right, ahead] = nearest ?? [0, Infinity];
  const distance = Math.hypot(right, ahead);
  // A wall met at a shallow angle never looks in the way, but it stops the body.
  const stopped = velocity[1] === 0;
  if (!stopped && (distance > SAFE_DISTANCE || ahead < 0.3 * distance)) {
    turning = 0;
    return [0, maxSpeed];
  }
  // Keep turning one way until the way is clear, or a corner would send it left and right for ever.
  turning ||= right > 0 ? -1 : 1;
  return [turning * maxSpeed * Math.min(1, distance / SAFE_DISTANCE), 0];
}

const socket = net.connect({ host: HOST, port: Number(PORT), noDelay: true });
const send = (method, payload) => socket.write(JSON.stringify({ agentid: AGENTID, method, payload }) + "\n");

function fail(reason) {
  console.error(`${AGENTID}: ${reason}`);
  process.exit(1);
}

send("Handshake", { version: "clear_v1" });
readline
  .createInterface({ input: socket })
  .on("line", (line) => {
    const { method, payload } = JSON.parse(line);
    if (method === "welcome") {
      maxSpeed = payload.maxspeed;
    } else if (method === "perception") {
      ticks += 1;
      travelled += Math.hypot(...payload.velocity);
      send("Actions", { actions: [{ method: "steer", arguments: steer(payload) }] });
    } else if (method === "error") {
      fail(payload.reason);
    }
  })
  .on("error", (error) => fail(error.message))
  .on("close", () => console.log(`${AGENTID}: ${ticks} ticks, ${Math.round(travelled)} m`));

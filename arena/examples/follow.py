"""An agent for `sidestep arena`: it follows any agent that it sees, and keeps off the walls.

    HOST=127.0.0.1 PORT=8080 AGENTID=bob python3 follow.py
"""
import json
import math
import os
import socket
import sys

AGENT_ID = os.environ.get("AGENTID", "python")
SAFE_DISTANCE = 15


def closest_point(item):
    """Vectors are (right, ahead), in metres."""
    (x, y), (far_x, far_y) = item["nearedge"], item["faredge"]
    dx, dy = far_x - x, far_y - y
    share = max(0, -(x * dx + y * dy) / (dx * dx + dy * dy or 1))
    return x + share * dx, y + share * dy


def steer(perception, max_speed, turning):
    """Returns the velocity to ask for, and the way it is turning: -1 left, 1 right or 0."""
    vision = perception["vision"]
    # A wall met at a shallow angle never looks in the way, but it stops the body.
    stopped = perception["velocity"][1] == 0
    in_the_way = [(math.hypot(x, y), x) for x, y in map(closest_point, vision) if stopped or y > 0.5 * abs(x)]
    distance, right = min(in_the_way, default=(math.inf, 0))
    if distance < SAFE_DISTANCE / 2:
        turning = turning or (-1 if right > 0 else 1)
        return [turning * max_speed * distance / SAFE_DISTANCE, 0], turning
    agents = [item["center"] for item in vision if item["tag"] == "agent"]
    far_agents = [center for center in agents if math.hypot(*center) > SAFE_DISTANCE]
    return min(far_agents, key=lambda center: math.hypot(*center), default=[0, max_speed]), 0


def play(connection):
    def send(method, payload):
        message = {"agentid": AGENT_ID, "method": method, "payload": payload}
        connection.sendall(json.dumps(message).encode() + b"\n")

    max_speed = turning = ticks = travelled = 0
    send("Handshake", {"version": "clear_v1"})
    for message in map(json.loads, connection.makefile(encoding="utf-8")):
        method, payload = message["method"], message["payload"]
        if method == "welcome":
            max_speed = payload["maxspeed"]
        elif method == "perception":
            ticks += 1
            travelled += math.hypot(*payload["velocity"])
            velocity, turning = steer(payload, max_speed, turning)
            send("Actions", {"actions": [{"method": "steer", "arguments": velocity}]})
        elif method == "error":
            sys.exit(f"{AGENT_ID}: {payload['reason']}")
    print(f"{AGENT_ID}: {ticks} ticks, {travelled:.0f} m")


try:
    with socket.create_connection((os.environ.get("HOST", "127.0.0.1"), int(os.environ.get("PORT", 8080)))) as arena:
        play(arena)
except OSError as error:
    sys.exit(f"{AGENT_ID}: {error}")

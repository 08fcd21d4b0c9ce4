package dev.sidestep.crowd;

import dev.sidestep.avoidance.Batch;
import dev.sidestep.avoidance.ForceKernel;
import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;

/**
 * The second parallel phase: right of way, the time-to-collision force, the guard and the move, for
 * one batch at a time. It reads the present state and writes the next. One for each thread.
 */
final class Motion {
    /** The gap within which others' collisions are foreseen, in radii. */
    static final double SIGHT = 10;

    /** Turning every force by this many radians gives all agents one passing side: the right. */
    static final double TWIST = 0.2;

    /** Times are in beats, and the force is in a walker's metres per second squared. */
    private static final double RELAXATION = 0.5;

    private static final double QUICK_RELAXATION = 0.12;
    private static final double FRUSTRATION_TIME = 0.4;
    private static final double VEER_TIME = 0.4;
    
    private static final double FADE = 0.5;
    private static final double MOST_FORCE = 9;

    private final Scene scene;
    private final Bodies bodies;
    private final IntList askers;
    private final ForceKernel kernel;
    private final Batch batch = new Batch();
    private final IntList runs = new IntList();
    private final IntList neighbours = new IntList();
    private final RightOfWay rightOfWay;
    private final Safety safety;

    /** Adds to {@code askers} the slot of each agent that asks for something. */
    Motion(Scene scene, ForceKernel kernel, IntList askers) {
        this.scene = scene;
        this.kernel = kernel;
        this.askers = askers;
        bodies = scene.bodies;
        rightOfWay = new RightOfWay(scene);
        safety = new Safety(scene);
    }

    void update(int index) {
        int first = scene.strips.batchStart(index);
        int end = scene.strips.batchStart(index + 1);
        if (scene.choosy == 0) {
            update(first, end, (1 << end - first) - 1, Walker.ALL_LAYERS);
            return;
        }
        // Agents that avoid the same layers see the same neighbours, and can share a pass of the kernel.
        for (int lanes = (1 << end - first) - 1; lanes != 0; ) {
            int avoids = bodies.walker[first + Integer.numberOfTrailingZeros(lanes)].avoids;
            int alike = 0;
            for (int slot = first; slot < end; slot++) {
                alike |= bodies.walker[slot].avoids == avoids ? 1 << slot - first : 0;
            }
            update(first, end, alike, avoids);
            lanes &= ~alike;
        }
    }

    private void update(int first, int end, int lanes, int avoids) {
        if (load(first, end)) {
            if (avoids != Walker.ALL_LAYERS) {
                keepLayers(avoids);
            }
            kernel.addForces(batch);
        }
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            int slot = first + lane;
            byte mode = bodies.mode[slot];
            if (mode == Bodies.CRUISING || mode == Bodies.BUSY) {
                // The count of close agents includes itself only if it avoids its own layer.
                steer(slot, lane, batch.close[lane] > (avoids == Walker.ALL_LAYERS ? 1 : 0));
            } else if (mode == Bodies.UNGUARDED) {
                moveUnguarded(bodies.walker[slot]);
            } else {
                Gait.stand(bodies, slot);
            }
            if (mode == Bodies.BUSY || mode == Bodies.UNGUARDED) {
                finish(bodies.walker[slot]);
            }
        }
    }

    private void keepLayers(int avoids) {
        int kept = 0;
        for (int i = 0; i < batch.otherCount; i++) {
            if ((avoids >>> bodies.walker[batch.otherSlots[i]].layer & 1) != 0) {
                System.arraycopy(batch.others, Batch.OTHER * i, batch.others, Batch.OTHER * kept, Batch.OTHER);
                batch.otherSlots[kept++] = batch.otherSlots[i];
            }
        }
        batch.otherCount = kept;
    }

    private void moveUnguarded(Walker walker) {
        int slot = walker.slot;
        Limits limits = walker.limits;
        if (limits == null) {
            Gait.move(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], scene.seconds);
        } else {
            limits.apply(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], scene.seconds);
            Gait.move(bodies, slot, limits.x, limits.y, scene.seconds);
        }
    }

    private void finish(Walker walker) {
        int slot = walker.slot;
        if (walker.control != Control.CROWD) {
            bodies.nextX[slot] = bodies.x[slot];
            bodies.nextY[slot] = bodies.y[slot];
            walker.reported = false;
        }
        if (hasLeft(walker)) {
            walker.asks |= Walker.ASK_REST;
            askers.add(slot);
        }
    }

    private boolean hasLeft(Walker walker) {
        int slot = walker.slot;
        return walker.leaves
                && walker.hasGoal
                && Planar.length(bodies.nextX[slot] - walker.goalX, bodies.nextY[slot] - walker.goalY)
                        <= bodies.radius[slot];
    }

    /** Fills the batch; false if none of its agents needs it. */
    private boolean load(int first, int end) {
        boolean needed = false;
        for (int slot = first; slot < end && !needed; slot++) {
            needed = bodies.mode[slot] == Bodies.CRUISING || bodies.mode[slot] == Bodies.BUSY;
        }
        if (!needed) {
            return false;
        }
        double originX = bodies.x[(first + end) >>> 1];
        double originY = bodies.y[(first + end) >>> 1];
        double minX = 0;
        double minY = 0;
        double maxX = 0;
        double maxY = 0;
        for (int slot = first, lane = 0; slot < end; slot++, lane++) {
            double x = bodies.x[slot] - originX;
            double y = bodies.y[slot] - originY;
            double radius = bodies.radius[slot];
            // The slack covers the rounding to floats.
            double closeGap = 2.01 * bodies.maxSpeed[slot] * scene.seconds + 0.01 * radius + 1e-6 * Math.abs(x);
            double sight = Math.max(SIGHT * radius, closeGap);
            double pace = Bodies.WALKING_SPEED / bodies.speed[slot];
            batch.x[lane] = (float) x;
            batch.y[lane] = (float) y;
            batch.velocityX[lane] = (float) bodies.velocityX[slot];
            batch.velocityY[lane] = (float) bodies.velocityY[slot];
            batch.radius[lane] = (float) radius;
            batch.sight[lane] = (float) sight;
            batch.closeGap[lane] = (float) closeGap;
            batch.pace[lane] = (float) pace;
            batch.tempo[lane] = (float) (0.25 / (radius * pace));
            minX = Math.min(minX, x - sight - radius);
            maxX = Math.max(maxX, x + sight + radius);
            minY = Math.min(minY, y - sight - radius);
            maxY = Math.max(maxY, y + sight + radius);
        }
        batch.lanes = end - first;
        batch.otherCount = 0;
        scene.strips.runs(originX + minX, originY + minY, originX + maxX, originY + maxY, runs);
        for (int run = 0; run < runs.size(); run += 2) {
            loadOthers(runs.get(run), runs.get(run + 1), originX, originY, (minY + maxY) / 2, (maxY - minY) / 2);
        }
        return true;
    }

    private void loadOthers(int from, int to, double originX, double originY, double middleY, double halfHeight) {
        batch.reserve(to - from);
        float[] others = batch.others;
        int[] slots = batch.otherSlots;
        int count = batch.otherCount;
        for (int slot = from; slot < to; slot++) {
            double y = bodies.y[slot] - originY;
            int at = Batch.OTHER * count;
            others[at] = (float) (bodies.x[slot] - originX);
            others[at + 1] = (float) y;
            others[at + 2] = (float) bodies.velocityX[slot];
            others[at + 3] = (float) bodies.velocityY[slot];
            others[at + 4] = (float) bodies.radius[slot];
            slots[count] = slot;
            // Kept or overwritten by sign bits: a branch here would be mispredicted half of the time.
            long outside = Double.doubleToRawLongBits(Math.abs(y - middleY) - halfHeight - bodies.radius[slot]);
            count += (int) (outside >>> 63) & (bodies.mode[slot] - Bodies.AIRBORNE) >>> 31;
        }
        batch.otherCount = count;
    }

    private void steer(int slot, int lane, boolean anyClose) {
        double radius = bodies.radius[slot];
        double wantX = bodies.wantX[slot];
        double wantY = bodies.wantY[slot];
        double velocityX = bodies.velocityX[slot];
        double velocityY = bodies.velocityY[slot];
        double beats = scene.seconds * batch.tempo[lane];
        double frustration = bodies.frustration[slot];
        double haste = frustration;
        double mostSpeed = bodies.maxSpeed[slot];
        boolean busy = bodies.mode[slot] == Bodies.BUSY;
        boolean hemmedIn = busy || frustration > RightOfWay.PRESSING;
        findNeighbours(
                lane,
                slot,
                hemmedIn
                        ? Math.max(batch.closeGap[lane], 2 * RightOfWay.RANGE * radius)
                        : anyClose ? batch.closeGap[lane] : 0);
        double opposition = 0;
        if (hemmedIn) {
            Walker walker = bodies.walker[slot];
            rightOfWay.resolve(walker, neighbours);
            wantX = rightOfWay.wantX();
            wantY = rightOfWay.wantY();
            opposition = rightOfWay.opposition();
            if (walker.behavior != null && !walker.escaping) {
                // A behaviour has its own limit on force, so its changes apply at once.
                velocityX += walker.steeredX;
                velocityY += walker.steeredY;
            } else if (walker.isSteppingAside() || walker.isResting() || walker.escaping) {
                haste = 1;
            } else if (busy) {
                haste = Math.max(
                        haste, walker.waitingAt != null ? 0.8 : Math.min(1, 1.5 - bodies.left[slot] / (6 * radius)));
                if (!walker.leaves && !walker.route.isEmpty()) {
                    mostSpeed = Math.min(
                            mostSpeed,
                            Intent.stoppingSpeed(bodies.left[slot], radius, bodies.speed[slot], scene.seconds));
                    mostSpeed = walker.limits == null ? mostSpeed : Math.min(mostSpeed, walker.limits.stoppingSpeed(bodies.left[slot]));
                }
            }
            haste = rightOfWay.hasPrecedence() ? Math.max(haste, 0.9) : haste;
            
            if (!busy && walker.push != null && walker.push.next.pusher != null) {
                bodies.alerting[slot] = 1;
            }
            if (walker.asks != 0) {
                askers.add(slot);
            }
        }
        boolean nearWalls = safety.findWalls(slot);
        double relaxation = RELAXATION + (QUICK_RELAXATION - RELAXATION) * (nearWalls ? Math.max(haste, 0.6) : haste);
        double blend = Math.min(1, beats / relaxation);
        double forceX = batch.forceX[lane];
        double forceY = batch.forceY[lane];
        double force = forceX * forceX + forceY * forceY;
        // Where it is hemmed in, right of way decides, and a force would only keep it from its turn.
        double push = (haste == frustration ? 1 - FADE * haste : 1 - haste) * blend * relaxation * bodies.speed[slot] * (1 / Bodies.WALKING_SPEED);
        push *= force > MOST_FORCE * MOST_FORCE ? MOST_FORCE / Math.sqrt(force) : 1;
        velocityX += (wantX - velocityX) * blend + (forceX - TWIST * forceY) * push;
        velocityY += (wantY - velocityY) * blend + (forceY + TWIST * forceX) * push;
        double square = velocityX * velocityX + velocityY * velocityY;
        if (square > mostSpeed * mostSpeed) {
            velocityX *= mostSpeed / Math.sqrt(square);
            velocityY *= mostSpeed / Math.sqrt(square);
        }
        if (busy && !bodies.walker[slot].mayCruise()) {
            drive(bodies.walker[slot], nearWalls, velocityX, velocityY, beats);
        } else if (nearWalls || !neighbours.isEmpty()) {
            safety.constrain(slot, neighbours, nearWalls, velocityX, velocityY, null);
            Gait.walk(bodies, slot, safety.x(), safety.y(), scene.seconds, beats);
        } else {
            Gait.walk(bodies, slot, velocityX, velocityY, scene.seconds, beats);
        }
        frustrate(slot, Math.min(1, beats * (1 / FRUSTRATION_TIME)));
        bodies.nextVeer[slot] = (float) (bodies.veer[slot] + (opposition - bodies.veer[slot]) * Math.min(1, beats * (1 / VEER_TIME)));
    }

    /** Moves an agent that has limits, or that the host moves. */
    private void drive(Walker walker, boolean nearWalls, double velocityX, double velocityY, double beats) {
        int slot = walker.slot;
        Limits limits = walker.limits;
        boolean stops = rightOfWay.wantX() == 0 && rightOfWay.wantY() == 0 && bodies.isSlow(slot);
        // For a body of the host's, this only alerts the agents that it overlaps.
        safety.constrain(slot, neighbours, nearWalls, stops ? 0 : velocityX, stops ? 0 : velocityY, limits);
        if (walker.control == Control.HOST) {
            Gait.advance(bodies, slot, bodies.wantX[slot], bodies.wantY[slot], scene.seconds, beats);
        } else if (limits == null) {
            Gait.walk(bodies, slot, safety.x(), safety.y(), scene.seconds, beats);
        } else {
            if (limits.areExceededBy(bodies, slot, safety.x(), safety.y(), scene.seconds)) {
                walker.asks |= Walker.ASK_REPORT_EXCESS;
                askers.add(slot);
            }
            Gait.advance(bodies, slot, safety.x(), safety.y(), scene.seconds, beats);
        }
    }

    private void frustrate(int slot, double blend) {
        double wanted = bodies.wantX[slot] * bodies.wantX[slot] + bodies.wantY[slot] * bodies.wantY[slot];
        double got = bodies.wantX[slot] * bodies.nextVelocityX[slot] + bodies.wantY[slot] * bodies.nextVelocityY[slot];
        double denied = wanted > 0 ? Math.max(0, Math.min(1, 1 - got / wanted)) : bodies.frustration[slot];
        bodies.nextFrustration[slot] = (float) (bodies.frustration[slot] + (denied - bodies.frustration[slot]) * blend);
    }

    private void findNeighbours(int lane, int slot, double gap) {
        neighbours.clear();
        if (gap == 0) {
            return;
        }
        float[] others = batch.others;
        float reach = (float) (batch.radius[lane] + gap);
        for (int i = 0, at = 0; i < batch.otherCount; i++, at += Batch.OTHER) {
            float dx = others[at] - batch.x[lane];
            float dy = others[at + 1] - batch.y[lane];
            float near = reach + others[at + 4];
            if (dx * dx + dy * dy < near * near && batch.otherSlots[i] != slot) {
                neighbours.add(batch.otherSlots[i]);
            }
        }
    }
}

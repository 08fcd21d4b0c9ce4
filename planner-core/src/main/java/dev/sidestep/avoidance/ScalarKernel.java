package dev.sidestep.avoidance;

/** The force, one agent at a time: the twin of {@link VectorKernel}, operation for operation. */
final class ScalarKernel implements ForceKernel {
    @Override
    public void addForces(Batch batch) {
        for (int lane = 0; lane < batch.lanes; lane++) {
            addForces(batch, lane);
        }
    }

    private static void addForces(Batch batch, int lane) {
        float[] others = batch.others;
        float forceX = 0;
        float forceY = 0;
        for (int row = 0; row * Batch.WORD < batch.otherCount; row++) {
            batch.close[Batch.LANES * row + lane] = 0;
        }
        for (int i = 0, at = 0; i < batch.otherCount; i++, at += Batch.OTHER) {
            float dx = batch.x[lane] - others[at];
            float dy = batch.y[lane] - others[at + 1];
            float touch = batch.radius[lane] + others[at + 4];
            float square = dx * dx + dy * dy;
            float far = touch + batch.sight[lane];
            if (square >= far * far) {
                continue;
            }
            float near = touch + batch.closeGap[lane];
            if (square < near * near) {
                batch.close[Batch.LANES * (i / Batch.WORD) + lane] += 1 << (i % Batch.WORD);
            }
            float vx = batch.velocityX[lane] - others[at + 2];
            float vy = batch.velocityY[lane] - others[at + 3];
            float parting = dx * vx + dy * vy;
            float berth = touch * BERTH;
            float room = Math.max(square - berth * berth, square * LEAST_ROOM);
            float discriminant = parting * parting - (vx * vx + vy * vy) * room;
            if (parting < 0 && discriminant > 0) {
                float root = (float) Math.sqrt(discriminant);
                float seconds = room / (root - parting);
                float time = seconds * batch.tempo[lane];
                float fade = Math.max(time * -PER_CUTOFF + 1, 0);
                float closing = Math.max(root * batch.pace[lane], berth * LEAST_CLOSING);
                float divisor = Math.max(time * time * time * closing, berth * LEAST_DIVISOR);
                float strength = fade * fade * fade * (time * (STRENGTH * PER_HORIZON) + 2 * STRENGTH) / divisor;
                forceX += (vx * seconds + dx) * strength;
                forceY += (vy * seconds + dy) * strength;
            }
        }
        batch.forceX[lane] = forceX;
        batch.forceY[lane] = forceY;
    }

    @Override
    public void findClose(Batch batch) {
        float[] others = batch.others;
        for (int lane = 0; lane < batch.lanes; lane++) {
            for (int row = 0; row * Batch.WORD < batch.otherCount; row++) {
                int close = 0;
                int end = Batch.OTHER * Math.min(batch.otherCount, (row + 1) * Batch.WORD);
                for (int at = Batch.OTHER * Batch.WORD * row, bit = 1; at < end; at += Batch.OTHER, bit += bit) {
                    float dx = batch.x[lane] - others[at];
                    float dy = batch.y[lane] - others[at + 1];
                    float near = batch.radius[lane] + others[at + 4] + batch.closeGap[lane];
                    close |= dx * dx + dy * dy < near * near ? bit : 0;
                }
                batch.close[Batch.LANES * row + lane] = close;
            }
        }
    }
}

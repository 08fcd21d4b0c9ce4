package dev.sidestep.avoidance;

import java.util.Arrays;

/** Tests one pair at a time, and only those in a square round each agent, which bit sets for columns and lines give. */
final class ScalarSieve implements Sieve {
    private static final int COLUMNS = 32;
    private static final int LINES = 16;

    /** At each index, the others in the columns before it. */
    private final long[] leftOf = new long[COLUMNS + 1];

    private final long[] below = new long[LINES + 1];

    @Override
    public void sift(Batch batch, int from) {
        float perColumn = COLUMNS / (batch.right - batch.left);
        float perLine = LINES / (batch.top - batch.bottom);
        float rounding = 1e-6f * (batch.right - batch.left + batch.top - batch.bottom);
        float widest = index(batch, from, perColumn, perLine);
        for (int lane = 0; lane < batch.lanes; lane++) {
            float x = batch.x[lane] - batch.left;
            float y = batch.y[lane] - batch.bottom;
            float reach = 1.001f * (batch.radius[lane] + widest + Math.max(batch.sight[lane], batch.closeGap[lane]))
                    + rounding;
            long columns =
                    leftOf[cell((x + reach) * perColumn, COLUMNS) + 1] ^ leftOf[cell((x - reach) * perColumn, COLUMNS)];
            long lines = below[cell((y + reach) * perLine, LINES) + 1] ^ below[cell((y - reach) * perLine, LINES)];
            test(batch, lane, from, columns & lines);
        }
    }

    /** Returns the largest radius in the row. */
    private float index(Batch batch, int from, float perColumn, float perLine) {
        Arrays.fill(leftOf, 0);
        Arrays.fill(below, 0);
        float[] others = batch.others;
        int end = Batch.OTHER * Math.min(batch.otherCount, from + Batch.ROW);
        int widest = 0;
        long bit = 1;
        for (int at = Batch.OTHER * from; at < end; at += Batch.OTHER, bit += bit) {
            leftOf[cell((others[at] - batch.left) * perColumn, COLUMNS) + 1] |= bit;
            below[cell((others[at + 1] - batch.bottom) * perLine, LINES) + 1] |= bit;
            widest = Math.max(widest, Float.floatToRawIntBits(others[at + 4]));
        }
        accumulate(leftOf);
        accumulate(below);
        return Float.intBitsToFloat(widest);
    }

    private static void accumulate(long[] sets) {
        long all = 0;
        for (int i = 0; i < sets.length; i++) {
            all |= sets[i];
            sets[i] = all;
        }
    }

    private static int cell(float place, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) place));
    }

    /** Comparisons go by sign bits: branches here would be mispredicted. */
    private static void test(Batch batch, int lane, int from, long candidates) {
        float[] others = batch.others;
        float x = batch.x[lane];
        float y = batch.y[lane];
        float velocityX = batch.velocityX[lane];
        float velocityY = batch.velocityY[lane];
        float radius = batch.radius[lane];
        float sight = batch.sight[lane];
        float closeGap = batch.closeGap[lane];
        long close = 0;
        long threats = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int at = Batch.OTHER * (from + Long.numberOfTrailingZeros(rest));
            float dx = x - others[at];
            float dy = y - others[at + 1];
            float vx = velocityX - others[at + 2];
            float vy = velocityY - others[at + 3];
            float touch = radius + others[at + 4];
            float square = dx * dx + dy * dy;
            float near = touch + closeGap;
            float far = touch + sight;
            float berth = touch * Force.BERTH;
            float parting = dx * vx + dy * vy;
            float miss = (vx * vx + vy * vy) * (square - berth * berth) - parting * parting;
            int threat = Float.floatToRawIntBits(square - far * far)
                    & Float.floatToRawIntBits(parting)
                    & Float.floatToRawIntBits(miss);
            close |= rest & -rest & (Float.floatToRawIntBits(square - near * near) >> 31);
            threats |= rest & -rest & (threat >> 31);
        }
        batch.close[lane] = close;
        batch.threats[lane] = threats;
    }
}

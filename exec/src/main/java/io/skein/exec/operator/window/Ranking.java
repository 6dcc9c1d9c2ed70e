package io.skein.exec.operator.window;

import io.skein.core.function.WindowFunction;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** The functions of a row's place alone: {@code row_number}, the ranks and {@code cume_dist}. */
final class Ranking implements WindowColumn {
    private final WindowFunction.Kind kind;
    private long firstPeerGroup;

    Ranking(WindowFunction.Kind kind) {
        this.kind = kind;
    }

    @Override
    public Lookahead lookahead() {
        boolean relative = kind == WindowFunction.Kind.PERCENT_RANK || kind == WindowFunction.Kind.CUME_DIST;
        return relative ? Lookahead.PARTITION : Lookahead.NONE;
    }

    @Override
    public long compute(Position position, Vector result) {
        if (result instanceof DoubleVector fractions) {
            computeFractions(position, fractions.values());
        } else {
            computeRanks(position, ((LongVector) result).values());
        }
        return Long.MAX_VALUE;
    }

    private void computeRanks(Position position, long[] out) {
        long[] starts = position.partitions().starts();
        long first = position.first();
        int size = position.size();
        if (kind == WindowFunction.Kind.ROW_NUMBER) {
            for (int row = 0; row < size; row++) {
                out[row] = first + row - starts[row] + 1;
            }
        } else if (kind == WindowFunction.Kind.RANK) {
            long[] peerStarts = position.peers().starts();
            for (int row = 0; row < size; row++) {
                out[row] = peerStarts[row] - starts[row] + 1;
            }
        } else {
            long[] peerGroups = position.peers().numbers();
            for (int row = 0; row < size; row++) {
                firstPeerGroup = starts[row] == first + row ? peerGroups[row] : firstPeerGroup;
                out[row] = peerGroups[row] - firstPeerGroup + 1;
            }
        }
    }

    private void computeFractions(Position position, double[] out) {
        long[] starts = position.partitions().starts();
        long[] ends = position.partitions().ends();
        boolean cumulative = kind == WindowFunction.Kind.CUME_DIST;
        long[] peerEdges =
                cumulative ? position.peers().ends() : position.peers().starts();
        for (int row = 0; row < position.size(); row++) {
            long rows = ends[row] - starts[row];
            out[row] = (double) (peerEdges[row] - starts[row]) / (cumulative ? rows : Math.max(rows - 1, 1));
        }
    }
}

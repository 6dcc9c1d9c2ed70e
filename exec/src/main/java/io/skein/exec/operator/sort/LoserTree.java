package io.skein.exec.operator.sort;

import java.util.Arrays;

/**
 * Merges sorted inputs, which it sees a chunk at a time as the eight-byte prefixes of their keys. Each inner node holds
 * the loser of a match, so a row costs one match for each level, decided by arithmetic and not by a branch.
 */
public final class LoserTree {
    private static final long[] NO_PREFIXES = {};

    private final TieBreaker ties;
    private final long[][] prefixes;
    private final int[] positions;
    private final int[] ends;

    // The tree is rebuilt for each merge over the inputs that have rows, so it needs no sentinels.
    private final int[] leafOfInput;
    private final int[] winners;
    private final int[] losers;
    private final long[] loserPrefixes;

    /** Compares the whole keys of two rows whose prefixes are equal. */
    @FunctionalInterface
    public interface TieBreaker {
        int compare(int input, int position, int otherInput, int otherPosition);
    }

    public LoserTree(int inputs, TieBreaker ties) {
        this.ties = ties;
        this.prefixes = new long[inputs][];
        Arrays.fill(prefixes, NO_PREFIXES);
        this.positions = new int[inputs];
        this.ends = new int[inputs];
        this.leafOfInput = new int[inputs];
        this.winners = new int[2 * inputs];
        this.losers = new int[inputs];
        this.loserPrefixes = new long[inputs];
    }

    /** Gives an input its next chunk, which is empty if it has ended. */
    public void load(int input, long[] chunk, int from, int to) {
        prefixes[input] = chunk;
        positions[input] = from;
        ends[input] = to;
    }

    /** The first row of the input's chunk that has not been merged. */
    public int position(int input) {
        return positions[input];
    }

    public boolean isDrained(int input) {
        return positions[input] == ends[input];
    }

    /**
     * Writes the input and position of each next row, from one index of the arrays up to a limit, and returns the index
     * that it reached. It stops after a row that drains its input. Of equal rows, that of the earlier input comes first.
     */
    public int merge(int[] rowInputs, int[] rowPositions, int from, int limit) {
        int leaves = build();
        if (leaves == 0) {
            return from;
        }
        int winner = winners[1];
        int count = copySpan(winner, leaves, rowInputs, rowPositions, from, limit);
        if (leaves == 2) {
            return mergePair(winners[2], winners[3], rowInputs, rowPositions, count, limit);
        }
        while (count < limit && !isDrained(winner)) {
            winner = replay(winner);
            rowInputs[count] = winner;
            rowPositions[count++] = positions[winner]++;
        }
        return count;
    }

    private int build() {
        int leaves = 0;
        for (int input = 0; input < ends.length; input++) {
            leaves += isDrained(input) ? 0 : 1;
        }
        int leaf = leaves;
        for (int input = 0; input < ends.length; input++) {
            if (!isDrained(input)) {
                leafOfInput[input] = leaf;
                winners[leaf++] = input;
            }
        }
        for (int node = leaves - 1; node > 0; node--) {
            int left = winners[2 * node];
            int right = winners[2 * node + 1];
            boolean leftWins = head(left) == head(right) ? winsTie(left, right) : head(left) < head(right);
            winners[node] = leftWins ? left : right;
            losers[node] = leftWins ? right : left;
            loserPrefixes[node] = head(losers[node]);
        }
        return leaves;
    }

    /** Takes, without any matches, the winner's rows that come before the heads of all other inputs. */
    private int copySpan(int winner, int leaves, int[] rowInputs, int[] rowPositions, int from, int limit) {
        long runnerUp = Long.MAX_VALUE;
        for (int node = leafOfInput[winner] >>> 1; node > 0; node >>>= 1) {
            runnerUp = Math.min(runnerUp, loserPrefixes[node]);
        }
        long[] chunk = prefixes[winner];
        int position = positions[winner];
        int end = Math.min(ends[winner], position + limit - from);
        int count = from;
        for (; position < end && (leaves == 1 || chunk[position] < runnerUp); position++) {
            rowInputs[count] = winner;
            rowPositions[count++] = position;
        }
        positions[winner] = position;
        return count;
    }

    /** Two inputs need no tree, and their positions stay in registers. */
    private int mergePair(int left, int right, int[] rowInputs, int[] rowPositions, int from, int limit) {
        long[] lefts = prefixes[left];
        long[] rights = prefixes[right];
        int leftAt = positions[left];
        int rightAt = positions[right];
        int leftEnd = ends[left];
        int rightEnd = ends[right];
        int count = from;
        for (; count < limit && leftAt < leftEnd && rightAt < rightEnd; count++) {
            int rightWins = lefts[leftAt] == rights[rightAt]
                    ? ties.compare(right, rightAt, left, leftAt) >> 31
                    : (int) onesIfLess(rights[rightAt], lefts[leftAt]);
            rowInputs[count] = left ^ ((left ^ right) & rightWins);
            rowPositions[count] = leftAt ^ ((leftAt ^ rightAt) & rightWins);
            leftAt += 1 + rightWins;
            rightAt -= rightWins;
        }
        positions[left] = leftAt;
        positions[right] = rightAt;
        return count;
    }

    /** Plays the head of the last winner's input up the tree, and returns the new winner. */
    private int replay(int input) {
        int winner = input;
        long prefix = head(input);
        for (int node = leafOfInput[input] >>> 1; node > 0; node >>>= 1) {
            int other = losers[node];
            long otherPrefix = loserPrefixes[node];
            long swap = otherPrefix == prefix ? (winsTie(other, winner) ? -1 : 0) : onesIfLess(otherPrefix, prefix);
            int inputDifference = (winner ^ other) & (int) swap;
            long prefixDifference = (prefix ^ otherPrefix) & swap;
            losers[node] = other ^ inputDifference;
            loserPrefixes[node] = otherPrefix ^ prefixDifference;
            winner ^= inputDifference;
            prefix ^= prefixDifference;
        }
        return winner;
    }

    /** The sign of the difference, corrected where that overflows. */
    private static long onesIfLess(long left, long right) {
        long difference = left - right;
        return (difference ^ ((left ^ right) & (difference ^ left))) >> 63;
    }

    private long head(int input) {
        return prefixes[input][positions[input]];
    }

    private boolean winsTie(int input, int other) {
        int order = ties.compare(input, positions[input], other, positions[other]);
        return order < 0 || (order == 0 && input < other);
    }
}

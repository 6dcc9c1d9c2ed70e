package io.skein.exec.operator.window;

/**
 * How far beyond a row a function must see, within the partition.
 *
 * @param rows so many rows
 * @param peers to the last of the row's peers
 */
record Lookahead(long rows, boolean peers) {
    static final Lookahead NONE = new Lookahead(0, false);
    static final Lookahead PEERS = new Lookahead(0, true);
    static final Lookahead PARTITION = new Lookahead(Long.MAX_VALUE, false);

    Lookahead and(Lookahead other) {
        return new Lookahead(Math.max(rows, other.rows), peers || other.peers);
    }
}

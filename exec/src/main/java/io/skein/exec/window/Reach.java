package io.skein.exec.window;

/**
 * How far beyond a row a function must see, within the partition.
 *
 * @param rows so many rows
 * @param peers to the last of the row's peers
 */
record Reach(long rows, boolean peers) {
    static final Reach NONE = new Reach(0, false);
    static final Reach PEERS = new Reach(0, true);
    static final Reach PARTITION = new Reach(Long.MAX_VALUE, false);

    Reach and(Reach other) {
        return new Reach(Math.max(rows, other.rows), peers || other.peers);
    }
}

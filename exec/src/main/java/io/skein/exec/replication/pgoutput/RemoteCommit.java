package io.skein.exec.replication.pgoutput;

/**
 * The commit of a transaction on the publisher.
 *
 * @param position of the commit record, by which a transaction is skipped
 * @param end the position after it, from which a stream resumes
 * @param time as a {@code timestamptz}
 */
public record RemoteCommit(long position, long end, long time) {
    /** Reads the rest of a Commit, or of a Stream Commit after its transaction id. */
    public static RemoteCommit read(Message message) {
        message.skip(1);
        RemoteCommit commit = new RemoteCommit(message.readLong(), message.readLong(), message.readLong());
        message.requireEnd();
        if (commit.position <= 0 || commit.end <= commit.position) {
            throw message.malformed("its commit record does not end after it starts");
        }
        return commit;
    }
}

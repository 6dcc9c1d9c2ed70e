package io.skein.exec.replication;

/** A table was to keep its rows, but the local table cannot be made to fit while it has them. The message says why. */
public final class CopyNeeded extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long tableOid;

    public CopyNeeded(long tableOid, String reason) {
        super(reason);
        this.tableOid = tableOid;
    }

    public long tableOid() {
        return tableOid;
    }
}

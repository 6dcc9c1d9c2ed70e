package io.skein.core.storage.table;

/** What a version of a row records. */
public enum VersionKind {
    INSERTED,
    UPDATED,
    /** Updated in a unique key, which a foreign key may refer to. */
    REKEYED,
    DELETED,
    /** Not changed, but held against changes by others. */
    LOCKED,
    /** Deleted by an update that put the row into another partition. */
    MOVED;

    private static final VersionKind[] ALL = values();

    static VersionKind of(int ordinal) {
        return ALL[ordinal];
    }

    boolean hasImage() {
        return !endsRow() && this != LOCKED;
    }

    boolean endsRow() {
        return this == DELETED || this == MOVED;
    }

    boolean endsKey() {
        return this == REKEYED || endsRow();
    }
}

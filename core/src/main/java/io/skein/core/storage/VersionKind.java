package io.skein.core.storage;

/** What a version of a row records. */
public enum VersionKind {
    INSERTED,
    UPDATED,
    /** Updated in a unique key, which a foreign key may refer to. */
    REKEYED,
    DELETED,
    /** Not changed, but held against the two above by a row that refers to it. */
    PINNED;

    private static final VersionKind[] ALL = values();

    static VersionKind of(int ordinal) {
        return ALL[ordinal];
    }

    boolean hasImage() {
        return this != DELETED && this != PINNED;
    }

    boolean endsKey() {
        return this == REKEYED || this == DELETED;
    }
}

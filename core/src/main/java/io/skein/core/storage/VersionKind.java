package io.skein.core.storage;

/** What a version of a row records. */
public enum VersionKind {
    INSERTED,
    UPDATED,
    /** Updated in a unique key, which a foreign key may refer to. */
    REKEYED,
    DELETED,
    /** Not changed, but held against changes by others. */
    LOCKED;

    private static final VersionKind[] ALL = values();

    static VersionKind of(int ordinal) {
        return ALL[ordinal];
    }

    boolean hasImage() {
        return this != DELETED && this != LOCKED;
    }

    boolean endsKey() {
        return this == REKEYED || this == DELETED;
    }
}

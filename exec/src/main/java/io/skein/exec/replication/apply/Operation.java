package io.skein.exec.replication.apply;

/** What a change does. In a page each change is one long: its operation, its section, and the rows of its two tuples. */
enum Operation {
    INSERT,
    /** Its row is named by the new tuple. */
    UPDATE,
    /** Its row is named by an old tuple. */
    UPDATE_FROM,
    DELETE,
    TRUNCATE;

    private static final Operation[] ALL = values();
    private static final int FIELD_BITS = 16;

    static Operation of(long change) {
        return ALL[field(change, 3)];
    }

    static int section(long change) {
        return field(change, 2);
    }

    static int oldRow(long change) {
        return field(change, 1);
    }

    /** The lowest field, so that consecutive inserts into a table are consecutive numbers. */
    static int newRow(long change) {
        return field(change, 0);
    }

    long pack(int section, int oldRow, int newRow) {
        return (((long) ordinal() << FIELD_BITS | section) << FIELD_BITS | oldRow) << FIELD_BITS | newRow;
    }

    private static int field(long change, int index) {
        return (int) (change >>> (index * FIELD_BITS)) & ((1 << FIELD_BITS) - 1);
    }
}

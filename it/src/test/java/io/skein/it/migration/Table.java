package io.skein.it.migration;

/**
 * A generated table of the publisher. Names are quoted where they need it.
 *
 * @param id the name of its column of unique numbers, which is usually its key
 */
record Table(String schema, String name, boolean partitioned, String id) {
    /** An SQL expression for its OID. */
    String oid() {
        return "'" + this + "'::regclass";
    }

    /** A FROM item for its own rows: with those of partitions, and without those of tables that inherit from it. */
    String ownRows() {
        return (partitioned ? "" : "ONLY ") + this;
    }

    Table named(String other) {
        return new Table(schema, other, partitioned, id);
    }

    @Override
    public String toString() {
        return schema + "." + name;
    }
}

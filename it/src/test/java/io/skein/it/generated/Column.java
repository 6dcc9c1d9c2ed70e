package io.skein.it.generated;

import java.util.List;

/**
 * A column of a table.
 *
 * @param declared its type as the table declares it
 * @param samples values that it holds or may hold
 */
record Column(String name, Type type, String declared, boolean nullable, List<String> samples) {
    /** One that holds its type's usual values. */
    static Column of(String name, Type type, String declared, boolean nullable) {
        return new Column(name, type, declared, nullable, type.samples());
    }

    String definition() {
        return name + " " + declared + (nullable ? "" : " NOT NULL");
    }

    Term in(String alias) {
        return new Term(Sql.of(alias + "." + name), type, samples);
    }
}

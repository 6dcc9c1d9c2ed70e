package io.skein.it.migration;

/** A column of a table or a field of a composite type, with its name and type as SQL writes them. */
record Column(String name, String type, boolean notNull) {}

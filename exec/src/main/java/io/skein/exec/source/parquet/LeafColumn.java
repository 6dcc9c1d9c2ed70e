package io.skein.exec.source.parquet;

import org.apache.parquet.format.SchemaElement;

/**
 * A column as the file stores it: one that holds single values.
 *
 * @param index among the chunks of a row group
 * @param definition the level at which a value is present
 * @param repetition how many lists it lies in
 */
record LeafColumn(int index, SchemaElement element, int definition, int repetition, LeafType type) {}

package io.skein.exec.source.csv;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.exec.source.file.ByteSource;
import java.util.BitSet;
import java.util.List;

/**
 * Text to load, and the columns that its fields go to.
 *
 * @param neverNull the fields of FORCE_NOT_NULL
 * @param nullEvenIfQuoted the fields of FORCE_NULL
 */
public record CopyFile(
        ByteSource input,
        CopyFormat format,
        List<ColumnDefinition> columns,
        BitSet neverNull,
        BitSet nullEvenIfQuoted) {}

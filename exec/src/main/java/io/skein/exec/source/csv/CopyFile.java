package io.skein.exec.source.csv;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.Expr;
import io.skein.exec.source.file.ByteSource;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Text to load, and the columns that its fields go to.
 *
 * @param neverNull the fields of FORCE_NOT_NULL
 * @param nullEvenIfQuoted the fields of FORCE_NULL
 * @param domainTests by field, what fails if a value violates a domain; it reads the values as {@link RecordParser} gives them
 */
public record CopyFile(
        ByteSource input,
        CopyFormat format,
        List<ColumnDefinition> columns,
        BitSet neverNull,
        BitSet nullEvenIfQuoted,
        Map<Integer, Expr> domainTests) {}

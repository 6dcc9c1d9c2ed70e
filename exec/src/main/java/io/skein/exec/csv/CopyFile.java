package io.skein.exec.csv;

import io.skein.core.catalog.ColumnDefinition;
import java.util.List;

/**
 * A file to read, and the columns that its fields go to.
 *
 * @param name the path as the statement gives it
 */
public record CopyFile(String name, CopyFormat format, List<ColumnDefinition> columns) {}

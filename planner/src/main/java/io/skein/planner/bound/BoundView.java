package io.skein.planner.bound;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.type.SqlType;
import java.util.List;
import java.util.Map;

/** What the catalog keeps of a view's query besides its text. */
public record BoundView(
        List<String> columnNames, List<SqlType> columnTypes, Map<QualifiedName, ViewDefinition.Source> sources) {}

package io.skein.planner.bind.bound;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import java.util.List;
import java.util.Map;

/** The query of a new view, as a {@link ViewDefinition} keeps it. */
public record BoundView(
        StoredSql query,
        List<String> columnNames,
        List<SqlType> columnTypes,
        List<Collation> collations,
        Map<QualifiedName, ViewDefinition.Source> sources,
        List<Long> keyedTables) {}

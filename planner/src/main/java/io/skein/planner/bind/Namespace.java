package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.external.Externals;
import io.skein.core.type.SqlType;
import io.skein.planner.bound.Relational;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the names of relations mean in one text: a statement's follow the search path, and a view's are those that it
 * was created with. It remembers what was read, which is what a new view must keep.
 */
final class Namespace {
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("pg_catalog", "information_schema");

    private final SearchPath path;
    private final Externals externals;
    private final @Nullable ViewDefinition view;
    private final Map<QualifiedName, Relation> relations = new LinkedHashMap<>();
    private final Map<QualifiedName, List<List<Expr.Column>>> scans = new HashMap<>();
    private boolean readsExternal;
    private boolean hasStar;

    Namespace(SearchPath path, Externals externals, @Nullable ViewDefinition view) {
        this.path = path;
        this.externals = externals;
        this.view = view;
    }

    Namespace of(ViewDefinition inner) {
        return new Namespace(path, externals, inner);
    }

    /** A name as it was written, so with an empty schema if it had none. */
    private static QualifiedName key(io.skein.planner.syntax.QualifiedName name) {
        return new QualifiedName(Objects.requireNonNullElse(name.schema(), ""), name.name());
    }

    private ViewDefinition.@Nullable Source known(io.skein.planner.syntax.QualifiedName name) {
        return view == null ? null : view.sources().get(key(name));
    }

    /** The external table that a name means, unless it means a stored relation. */
    @Nullable
    QualifiedName external(io.skein.planner.syntax.QualifiedName name) {
        boolean stored = view == null ? path.find(name) != null : known(name) != null;
        return stored ? null : externals.resolve(name.schema(), name.name(), path.schemas());
    }

    void noteExternal() {
        readsExternal = true;
    }

    void noteStar() {
        hasStar = true;
    }

    /** Whether the text's columns may differ from one time to the next, since the database does not define them. */
    boolean hasOpenColumns() {
        return readsExternal && hasStar;
    }

    Relation find(io.skein.planner.syntax.QualifiedName name) {
        ViewDefinition.Source source = known(name);
        Relation relation = source == null
                ? path.find(name)
                : path.catalog().find(source.relationId()).orElse(null);
        if (relation == null && external(name) != null) {
            throw SqlState.WRONG_OBJECT_TYPE
                    .error("cannot change relation \"%s\": the database does not store its rows", name)
                    .at(name.position());
        }
        if (relation == null && isSystemCatalog(name)) {
            throw SqlError.unsupported("the system catalog " + name).at(name.position());
        }
        if (relation == null) {
            throw SqlState.UNDEFINED_TABLE
                    .error("relation \"%s\" does not exist", name)
                    .at(name.position());
        }
        relations.put(key(name), relation);
        return relation;
    }

    private static boolean isSystemCatalog(io.skein.planner.syntax.QualifiedName name) {
        return name.schema() == null ? name.name().startsWith("pg_") : SYSTEM_SCHEMAS.contains(name.schema());
    }

    /** The names that the text knows a view's first columns by. Replacing the view may have added more. */
    List<String> columnNames(io.skein.planner.syntax.QualifiedName name, ViewDefinition inner) {
        ViewDefinition.Source source = known(name);
        return source == null
                ? inner.columnNames()
                : source.columns().stream()
                        .map(ViewDefinition.SourceColumn::name)
                        .toList();
    }

    /** The columns of a scan under the names that the text knows. */
    List<Field> fields(io.skein.planner.syntax.QualifiedName name, Relational.Scan scan) {
        scans.computeIfAbsent(key(name), key -> new ArrayList<>()).add(scan.columns());
        ViewDefinition.Source source = known(name);
        if (source == null) {
            return Field.of(
                    scan.table().columns().stream().map(ColumnDefinition::name).toList(), scan.columns());
        }
        // A dropped column, which the view cannot have used, still counts in a list of aliases.
        return source.columns().stream()
                .map(column -> {
                    int position = scan.table().positionOf(column.id());
                    return new Field(
                            column.name(),
                            position < 0
                                    ? new Expr.Constant(null, SqlType.TEXT)
                                    : scan.columns().get(position));
                })
                .toList();
    }

    Map<QualifiedName, ViewDefinition.Source> sources(Context context) {
        Map<QualifiedName, ViewDefinition.Source> sources = new LinkedHashMap<>();
        relations.forEach((name, relation) -> {
            if (relation instanceof ViewDefinition inner) {
                List<ViewDefinition.SourceColumn> known = IntStream.range(
                                0, inner.columnNames().size())
                        .mapToObj(at -> new ViewDefinition.SourceColumn(
                                at, inner.columnNames().get(at), true))
                        .toList();
                sources.put(name, new ViewDefinition.Source(relation.id(), known));
                return;
            }
            List<ColumnDefinition> columns = ((TableDefinition) relation).columns();
            List<List<Expr.Column>> reads = scans.getOrDefault(name, List.of());
            List<ViewDefinition.SourceColumn> known = IntStream.range(0, columns.size())
                    .mapToObj(at -> new ViewDefinition.SourceColumn(
                            columns.get(at).id(),
                            columns.get(at).name(),
                            reads.stream().anyMatch(scan -> context.isReferenced(scan.get(at)))))
                    .toList();
            sources.put(name, new ViewDefinition.Source(relation.id(), known));
        });
        return sources;
    }
}

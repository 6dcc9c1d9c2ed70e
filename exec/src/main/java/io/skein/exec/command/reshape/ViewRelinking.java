package io.skein.exec.command.reshape;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Mends views. A view knows its tables and columns by their ids, and fails once the publisher has dropped one. When the
 * publisher has one of that name again, the view is given the new id.
 */
final class ViewRelinking {
    private static final int NO_COLUMN = -1;

    private final ReplicaDdl ddl;
    private final Map<Long, Counterpart> tables = new HashMap<>();

    ViewRelinking(ReplicaDdl ddl, List<Counterpart> tables) {
        this.ddl = ddl;
        tables.forEach(table -> this.tables.put(table.id(), table));
    }

    void run() {
        for (Relation known : ddl.catalog().relations()) {
            if (!relinked(known).equals(known)) {
                ddl.transaction().lockExclusively(known.id());
                ddl.catalog()
                        .find(known.id())
                        .ifPresent(current -> ddl.transaction().replace(current, relinked(current)));
            }
        }
    }

    private Relation relinked(Relation relation) {
        ViewDefinition view = relation.view();
        return view == null ? relation : relation.withView(withNewIds(view));
    }

    private ViewDefinition withNewIds(ViewDefinition view) {
        Map<QualifiedName, ViewDefinition.Source> sources = new LinkedHashMap<>(view.sources());
        sources.replaceAll((written, source) -> {
            Optional<Counterpart> table =
                    ddl.catalog().find(source.relationId()).isPresent()
                            ? Optional.ofNullable(tables.get(source.relationId()))
                            : named(written, view);
            return table.map(found -> relinked(source, found)).orElse(source);
        });
        return view.withSources(sources);
    }

    /** The search path that a name without a schema was written under is not known, so the likeliest schema is taken. */
    private Optional<Counterpart> named(QualifiedName written, ViewDefinition view) {
        List<String> likely = List.of(QualifiedName.DEFAULT_SCHEMA, view.name().schema());
        return tables.values().stream()
                .filter(table -> table.published.name().name().equals(written.name()))
                .filter(table -> written.schema().isEmpty()
                        ? likely.contains(table.published.name().schema())
                        : written.schema().equals(table.published.name().schema()))
                .max(Comparator.comparingInt(
                        table -> likely.indexOf(table.published.name().schema())));
    }

    private ViewDefinition.Source relinked(ViewDefinition.Source source, Counterpart counterpart) {
        TableDefinition table = ddl.table(counterpart.id());
        return new ViewDefinition.Source(table.id(), Lists.map(source.columns(), column -> {
            if (table.id() == source.relationId() && table.positionOf(column.id()) >= 0) {
                return column;
            }
            boolean published = counterpart.published.columns().stream()
                    .anyMatch(candidate -> candidate.name().equals(column.name()));
            return new ViewDefinition.SourceColumn(
                    published ? table.column(column.name()).id() : NO_COLUMN, column.name(), column.used());
        }));
    }
}

package io.skein.core.catalog;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A view. Its text is always read against the names that it was created with, so that it keeps its meaning when
 * tables and columns are renamed or added.
 *
 * @param sources each relation that the text names, under the name that it had then
 * @param keyedTables the ids of the tables whose primary key lets a GROUP BY leave out their other columns
 */
public record ViewDefinition(
        long id,
        QualifiedName name,
        List<String> columnNames,
        StoredSql query,
        Map<QualifiedName, Source> sources,
        List<Long> keyedTables,
        CheckOption checkOption)
        implements Relation {
    /** Whose conditions a row that is written through the view must meet. */
    public enum CheckOption {
        NONE,
        /** The view's own. */
        LOCAL,
        /** Also those of the views below it. */
        CASCADED
    }
    /**
     * A relation as the view knows it.
     *
     * @param columns all that it had, in order; a view's have their positions as ids
     */
    public record Source(long relationId, List<SourceColumn> columns) {}

    /** A column under the name that it had. One that the view does not use may be dropped. */
    public record SourceColumn(int id, String name, boolean used) {}

    @Override
    public List<Long> dependencies() {
        return Stream.concat(sources.values().stream().map(Source::relationId), query.dependencies().stream())
                .toList();
    }

    @Override
    public ViewDefinition rewritten(UnaryOperator<StoredSql> change) {
        return new ViewDefinition(id, name, columnNames, change.apply(query), sources, keyedTables, checkOption);
    }

    public ViewDefinition withSources(Map<QualifiedName, Source> changed) {
        return new ViewDefinition(id, name, columnNames, query, changed, keyedTables, checkOption);
    }

    public ViewDefinition withName(QualifiedName changed) {
        return new ViewDefinition(id, changed, columnNames, query, sources, keyedTables, checkOption);
    }

    public ViewDefinition withColumnNames(List<String> changed) {
        return new ViewDefinition(id, name, changed, query, sources, keyedTables, checkOption);
    }

    @Override
    public ViewDefinition view() {
        return this;
    }

    @Override
    public ViewDefinition withView(ViewDefinition changed) {
        return changed;
    }
}

package io.skein.core.catalog;

import io.skein.core.type.row.RowType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts of {@code COMMENT ON}. A change of type gives columns and indexes new ids, so parts are known by their names. */
public final class Comments {
    static final Comments NONE = new Comments(PersistentMap.empty());

    private final PersistentMap<Long, Map<Subject, String>> byOwner;

    /** What a comment is on, within its owner. */
    public enum Part {
        WHOLE,
        COLUMN,
        CONSTRAINT,
        INDEX,
        SCHEMA
    }

    /** @param owner the id of a relation, or 0 for a schema */
    public record Subject(long owner, Part part, String name) {
        public static Subject of(Relation relation) {
            return relation instanceof IndexDefinition index
                    ? new Subject(index.tableId(), Part.INDEX, index.name().name())
                    : new Subject(relation.id(), Part.WHOLE, "");
        }

        public static Subject ofSchema(String name) {
            return new Subject(0, Part.SCHEMA, name);
        }
    }

    private Comments(PersistentMap<Long, Map<Subject, String>> byOwner) {
        this.byOwner = byOwner;
    }

    public @Nullable String on(Subject subject) {
        return of(subject.owner).get(subject);
    }

    public Stream<Map.Entry<Subject, String>> all() {
        return byOwner.values().flatMap(own -> own.entrySet().stream());
    }

    Comments with(Subject subject, @Nullable String text) {
        Map<Subject, String> own = new HashMap<>(of(subject.owner));
        own.compute(subject, (key, old) -> text);
        return withOwn(subject.owner, own);
    }

    Comments without(long owner) {
        return withOwn(owner, Map.of());
    }

    /** The comments once a definition has changed: they follow renamed parts, and go with dropped ones. */
    Comments following(@Nullable Relation old, Relation changed) {
        if (old == null || of(old.id()).isEmpty()) {
            return this;
        }
        Map<Subject, String> own = new HashMap<>();
        of(old.id()).forEach((subject, text) -> {
            String name = successor(subject.name, names(old, subject.part), names(changed, subject.part));
            if (name != null) {
                own.put(new Subject(subject.owner, subject.part, name), text);
            }
        });
        return withOwn(old.id(), own);
    }

    /** One step of DDL renames at most one part of a kind, and then neither adds nor drops any. */
    private static @Nullable String successor(String name, List<String> before, List<String> after) {
        if (after.contains(name) || !before.contains(name)) {
            return name;
        }
        List<String> added = Lists.without(after, before::contains);
        return added.size() == 1 && before.size() == after.size() ? added.get(0) : null;
    }

    /** The names of a relation's parts of one kind. */
    public static List<String> names(Relation relation, Part part) {
        return switch (part) {
            case WHOLE, SCHEMA -> List.of();
            case COLUMN -> columnNames(relation);
            case INDEX ->
                Lists.map(
                        Lists.only(relation.parts(), IndexDefinition.class),
                        index -> index.name().name());
            case CONSTRAINT ->
                relation instanceof TableDefinition table
                        ? table.constraintNames()
                        : Lists.map(relation.checks(), TableDefinition.Check::name);
        };
    }

    private static List<String> columnNames(Relation relation) {
        if (relation instanceof TableDefinition table) {
            return Lists.map(table.visibleColumns(), ColumnDefinition::name);
        }
        if (relation instanceof CompositeDefinition composite) {
            return Objects.requireNonNull(RowType.of(composite.type())).names();
        }
        return relation instanceof ViewDefinition view ? view.columnNames() : List.of();
    }

    private Map<Subject, String> of(long owner) {
        return Objects.requireNonNullElse(byOwner.get(owner), Map.of());
    }

    private Comments withOwn(long owner, Map<Subject, String> own) {
        return own.equals(of(owner))
                ? this
                : new Comments(own.isEmpty() ? byOwner.without(owner) : byOwner.with(owner, Map.copyOf(own)));
    }
}

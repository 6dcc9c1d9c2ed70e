package io.skein.exec.command.ddl;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A constraint that a table has had to give up to follow its publisher, in words for the user. */
public record LostConstraint(long tableId, String description) {
    private static final String CHECK =
            "the local check \"%s\" of table \"%s\" was dropped, because a column that it reads is gone or has another type";
    private static final String FOREIGN_KEY =
            "the local foreign key \"%s\" of table \"%s\" was dropped, because its columns or the key that it refers to have changed";
    private static final String UNIQUE =
            "the local index \"%s\" of table \"%s\" is no longer unique, because the publisher no longer promises that";

    /** Those that one change to a table takes from it. */
    static List<LostConstraint> between(TableDefinition old, TableDefinition changed) {
        List<String> plain = Lists.map(
                Lists.without(changed.indexes(), IndexDefinition::isUnique),
                index -> index.name().name());
        return Stream.of(
                        missing(old.checks(), changed.checks(), TableDefinition.Check::name)
                                .map(name -> CHECK.formatted(name, old.name())),
                        missing(old.foreignKeys(), changed.foreignKeys(), ForeignKey::name)
                                .map(name -> FOREIGN_KEY.formatted(name, old.name())),
                        old.indexes().stream()
                                .filter(IndexDefinition::isUnique)
                                .map(index -> index.name().name())
                                .filter(plain::contains)
                                .map(name -> UNIQUE.formatted(name, old.name())))
                .flatMap(Function.identity())
                .map(description -> new LostConstraint(old.id(), description))
                .toList();
    }

    private static <T> Stream<String> missing(List<T> old, List<T> changed, Function<T, String> name) {
        List<String> kept = Lists.map(changed, name);
        return old.stream().map(name).filter(each -> !kept.contains(each));
    }
}

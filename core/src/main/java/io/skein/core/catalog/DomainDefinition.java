package io.skein.core.catalog;

import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.DomainType;
import io.skein.core.vector.Bytes;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A domain: another type with constraints and a default.
 *
 * @param notNull the name of its NOT NULL constraint, if it has one
 * @param checks over the one column {@link #VALUE}, in the order of their names, which is the order of testing them
 */
public record DomainDefinition(
        long id,
        QualifiedName name,
        SqlType base,
        Collation collation,
        @Nullable StoredSql defaultValue,
        @Nullable String notNull,
        List<TableDefinition.Check> checks)
        implements TypeDefinition {
    /** What a check calls the value that it tests. */
    public static final String VALUE = "value";

    @Override
    public SqlType type() {
        return new DomainType(identity(), base, collation);
    }

    @Override
    public List<SqlType> types() {
        return List.of(base);
    }

    @Override
    public List<Long> dependencies() {
        Stream<Long> inTexts = Stream.concat(
                        Stream.ofNullable(defaultValue), checks.stream().map(TableDefinition.Check::condition))
                .flatMap(sql -> sql.dependencies().stream());
        return Stream.concat(heldTypes().stream(), inTexts).toList();
    }

    @Override
    public DomainDefinition retyped(UnaryOperator<SqlType> change) {
        return new DomainDefinition(id, name, change.apply(base), collation, defaultValue, notNull, checks);
    }

    @Override
    public DomainDefinition rewritten(UnaryOperator<StoredSql> change) {
        return withDefault(defaultValue == null ? null : change.apply(defaultValue))
                .withChecks(
                        checks.stream().map(check -> check.rewritten(change)).toList());
    }

    /** As in PostgreSQL, a check can go alone, but the default is part of the domain. */
    @Override
    public @Nullable DomainDefinition independentOf(long otherId) {
        if (heldTypes().contains(otherId)
                || (defaultValue != null && defaultValue.dependencies().contains(otherId))) {
            return null;
        }
        return withChecks(checks.stream()
                .filter(check -> !check.condition().dependencies().contains(otherId))
                .toList());
    }

    @Override
    public DomainDefinition withName(QualifiedName changed) {
        return new DomainDefinition(id, changed, base, collation, defaultValue, notNull, checks);
    }

    public DomainDefinition withDefault(@Nullable StoredSql changed) {
        return new DomainDefinition(id, name, base, collation, changed, notNull, checks);
    }

    public DomainDefinition withNotNull(@Nullable String changed) {
        return new DomainDefinition(id, name, base, collation, defaultValue, changed, checks);
    }

    public DomainDefinition withChecks(List<TableDefinition.Check> changed) {
        List<TableDefinition.Check> sorted = changed.stream()
                .sorted(Comparator.comparing(check -> Bytes.utf8(check.name())))
                .toList();
        return new DomainDefinition(id, name, base, collation, defaultValue, notNull, sorted);
    }
}

package io.skein.exec.command.reshape;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.user.DomainType;
import io.skein.exec.command.ddl.MirroredTypes;
import io.skein.exec.replication.CopyNeeded;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the types and collations of one local table's published columns. */
final class ColumnTyping {
    private final MirroredTypes types;
    private final Counterpart counterpart;
    private final TableDefinition table;
    private final @Nullable TableDefinition parent;
    private final Set<String> partitionKeys;

    /**
     * @param table the counterpart, or a partition that the user has made for it
     * @param parent the table that it is, or is to be, a partition of
     * @param partitionKeys the names of the columns whose types the bounds of partitions rely on
     */
    ColumnTyping(
            MirroredTypes types,
            Counterpart counterpart,
            TableDefinition table,
            @Nullable TableDefinition parent,
            Set<String> partitionKeys) {
        this.types = types;
        this.counterpart = counterpart;
        this.table = table;
        this.parent = parent;
        this.partitionKeys = partitionKeys;
    }

    ColumnDefinition newColumn(int id, PublishedRelation.Column published) {
        ColumnDefinition model = Objects.requireNonNullElseGet(ofParent(published), () -> mirrored(published));
        return new ColumnDefinition(
                id,
                published.name(),
                model.type(),
                false,
                null,
                ColumnDefinition.Identity.NONE,
                null,
                model.collation());
    }

    /** A local column with the type that it is to have. It stood for {@code stored} until now. */
    ColumnDefinition retyped(
            ColumnDefinition local, PublishedRelation.@Nullable Column stored, PublishedRelation.Column published) {
        ColumnDefinition model = ofParent(published);
        if (model == null) {
            boolean keepsOwn = partitionKeys.contains(local.name()) || !follows(local, stored, published);
            model = keepsOwn ? local : mirrored(published);
        }
        ColumnDefinition column = local.withType(model.type()).withCollation(model.collation());
        if (keepsValues(local.type(), model.type())) {
            return column;
        }
        if (mayHaveRows()) {
            throw cannotRetype(local, model.type());
        }
        return column.withMissingValue(null);
    }

    /** A column of the user's keeps its own type until the publisher's changes, and after that if the two are unrelated. */
    private boolean follows(
            ColumnDefinition local, PublishedRelation.@Nullable Column stored, PublishedRelation.Column published) {
        if (counterpart.madeColumns.contains(local.name()) || types.isSuperseded(local.type())) {
            return true;
        }
        if (stored != null && (stored.type() != published.type() || stored.modifier() != published.modifier())) {
            return counterpart.emptied
                    || keepsValues(local.type(), mirrored(published).type());
        }
        // Format 1 stored the types that it lacked as text, and did not note which tables it had made.
        SqlType element = local.type() instanceof ArrayType array ? array.elementType() : local.type();
        return counterpart.emptied
                && counterpart.entry.state() == Mirror.State.STALE
                && counterpart.entry.fromFormat1()
                && element.kind() == TypeKind.TEXT;
    }

    private boolean mayHaveRows() {
        return !table.isPartitioned()
                && (counterpart.published.published() ? !counterpart.emptied : table.id() != counterpart.id());
    }

    private RuntimeException cannotRetype(ColumnDefinition column, SqlType type) {
        String problem = "column \"%s\" must change from type %s to %s".formatted(column.name(), column.type(), type);
        return counterpart.published.published() && !counterpart.joins
                ? new CopyNeeded(counterpart.published.oid(), problem)
                : SqlState.DATATYPE_MISMATCH.error(
                        "%s, but table \"%s\" has rows that no copy would bring back", problem, table.name());
    }

    /** A partition's columns must be like its parent's. */
    private @Nullable ColumnDefinition ofParent(PublishedRelation.Column published) {
        return parent == null || parent.positionOf(published.name()) < 0 ? null : parent.column(published.name());
    }

    private ColumnDefinition mirrored(PublishedRelation.Column published) {
        SqlType type = types.typeOf(published.type(), published.modifier());
        Collation named = published.collation() == null ? null : Collation.named(published.collation());
        return new ColumnDefinition(
                0,
                published.name(),
                type,
                false,
                null,
                ColumnDefinition.Identity.NONE,
                null,
                Objects.requireNonNullElse(named, type.collation()));
    }

    /** Whether each stored value of one type is, as it is stored, the same value of another. */
    private static boolean keepsValues(SqlType oldType, SqlType newType) {
        SqlType from = DomainType.strip(oldType);
        SqlType to = DomainType.strip(newType);
        if (from.equals(to)) {
            return true;
        }
        if (from instanceof ArrayType && to instanceof ArrayType) {
            return keepsValues(from.elementType(), to.elementType());
        }
        boolean related = from.isSameTypeAs(to) || (isUnpaddedText(from) && isUnpaddedText(to));
        boolean wider = from.hasPrecision() && to.precision() >= from.precision() && to.scale() == from.scale();
        return related
                && from.kind() != TypeKind.CHAR
                && (!to.hasModifiers() || (wider && from.fields() == to.fields()));
    }

    private static boolean isUnpaddedText(SqlType type) {
        return type.isBuiltIn() && (type.kind() == TypeKind.TEXT || type.kind() == TypeKind.VARCHAR);
    }
}

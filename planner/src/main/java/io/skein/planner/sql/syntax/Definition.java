package io.skein.planner.sql.syntax;

import io.skein.core.catalog.Comments;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.type.Collation;
import io.skein.core.type.user.EnumCast;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A statement that changes the catalog. */
public sealed interface Definition extends Statement {
    /** A statement about functions. */
    record OfRoutine(RoutineStatement statement) implements Definition {}

    /** {@code constraints} holds those written apart from the columns; {@code like} the tables of LIKE clauses. */
    record CreateTable(
            WrittenName name,
            boolean ifNotExists,
            List<ColumnDeclaration> columns,
            List<Like> like,
            List<TableConstraint> constraints,
            Partitioning.@Nullable Key key,
            List<Option> options)
            implements Definition {}

    /** {@code CREATE TABLE name PARTITION OF parent}. */
    record CreatePartition(
            WrittenName name,
            boolean ifNotExists,
            WrittenName parent,
            List<Partitioning.ColumnOptions> columns,
            List<TableConstraint> constraints,
            Partitioning.Bound bound,
            Partitioning.@Nullable Key key,
            List<Option> options)
            implements Definition {}

    /** The creation of a temporary table, and what every commit then does to it. */
    record OnCommit(Definition creation, WrittenName table, CommitAction action) implements Definition {}

    enum CommitAction {
        DELETE_ROWS,
        DROP
    }

    /** {@code LIKE source INCLUDING …}, whose columns go before the column numbered {@code place}, from 0. */
    record Like(WrittenName source, int place, List<LikePart> including) {}

    enum LikePart {
        DEFAULTS,
        CONSTRAINTS,
        INDEXES,
        IDENTITY,
        GENERATED,
        COMMENTS
    }

    record CreateTableAs(
            WrittenName name,
            boolean ifNotExists,
            List<Identifier> columns,
            List<Option> options,
            Query query,
            boolean withData)
            implements Definition {}

    record CreateView(
            WrittenName name,
            boolean orReplace,
            List<Identifier> columns,
            Sourced<Query> query,
            ViewDefinition.CheckOption checkOption)
            implements Definition {}

    record CreateMaterializedView(
            WrittenName name,
            boolean ifNotExists,
            List<Identifier> columns,
            List<Option> options,
            Sourced<Query> query,
            boolean withData)
            implements Definition {}

    record Refresh(WrittenName name, boolean concurrently, boolean withData) implements Definition {}

    /** @param options its operator class with its parameters, as SQL */
    record IndexKey(
            Sourced<Expression> expression,
            boolean descending,
            boolean nullsFirst,
            @Nullable String operatorClass,
            String options) {
        /** PostgreSQL's own classes order as their types do, since text sorts by code point here. */
        private static final Pattern BUILT_IN = Pattern.compile(
                "(int[248]|float[48]|numeric|oid|bool|bytea|name|char|date|time|timetz|timestamp|timestamptz|interval|uuid|jsonb|inet|cidr|array|enum|range|record|money|citext|(text|varchar|bpchar|citext)(_pattern)?)_ops");

        /** Fails if it names an operator class that might order in another way. */
        public void requireOwnOrder() {
            if (operatorClass != null && !BUILT_IN.matcher(operatorClass).matches()) {
                throw SqlError.unsupported("operator class " + operatorClass).at(expression.position());
            }
        }
    }

    record CreateIndex(
            @Nullable Identifier name,
            boolean unique,
            boolean ifNotExists,
            WrittenName table,
            boolean only,
            String method,
            List<IndexKey> keys,
            List<Identifier> included,
            boolean nullsEqual,
            List<Option> options,
            @Nullable Sourced<Expression> predicate)
            implements Definition {}

    /** {@code ALTER INDEX parent ATTACH PARTITION index}. */
    record AttachIndex(WrittenName parent, WrittenName index) implements Definition {}

    /** A cast {@code WITH INOUT}. */
    record CreateCast(TypeName from, TypeName to, EnumCast.Use use) implements Definition {}

    record DropCast(TypeName from, TypeName to, boolean ifExists) implements Definition {}

    record CreateEnum(WrittenName name, List<String> labels) implements Definition {}

    record CreateDomain(
            WrittenName name, TypeName base, @Nullable Collation collation, List<TypeAlteration.OfDomain> clauses)
            implements Definition {}

    record CreateComposite(WrittenName name, List<Attribute> attributes) implements Definition {}

    /** A field of a composite type. */
    record Attribute(
            Identifier name, TypeName type, @Nullable Collation collation) {}

    /** ALTER TYPE or ALTER DOMAIN. Only the actions of a composite type may be more than one. */
    record AlterType(ObjectKind kind, WrittenName name, List<TypeAlteration> alterations) implements Definition {}

    /** @param elements made in the new schema */
    record CreateSchema(Identifier name, boolean ifNotExists, List<Definition> elements) implements Definition {}

    record CreateExtension(
            String name, boolean ifNotExists, @Nullable String schema) implements Definition {}

    /**
     * {@code COMMENT ON}. No text removes the comment.
     *
     * @param part a column or a constraint of the object, or the whole of it
     */
    record Comment(
            ObjectKind kind,
            WrittenName name,
            Comments.Part part,
            String partName,
            @Nullable String text) implements Definition {}

    /** {@code ALTER kind name OWNER TO}, for anything but a table. */
    record SetOwner(ObjectKind kind, WrittenName name, boolean ifExists) implements Definition {}

    record CreateSequence(WrittenName name, boolean ifNotExists, SequenceOptions options) implements Definition {}

    record AlterSequence(WrittenName name, boolean ifExists, SequenceOptions options) implements Definition {}

    record AlterTable(WrittenName name, boolean ifExists, boolean only, List<Alteration> alterations)
            implements Definition {}

    /** {@code ALTER kind name RENAME TO newName}. */
    record Rename(ObjectKind kind, WrittenName name, boolean ifExists, Identifier newName) implements Definition {}

    record SetSchema(ObjectKind kind, WrittenName name, boolean ifExists, Identifier schema) implements Definition {}

    record Drop(ObjectKind kind, List<WrittenName> names, boolean ifExists, boolean cascade) implements Definition {}

    record Truncate(List<FromItem.Table> tables, boolean restartIdentity, boolean cascade) implements Definition {}

    enum ObjectKind {
        TABLE,
        VIEW,
        INDEX,
        SEQUENCE,
        SCHEMA,
        TYPE,
        DOMAIN,
        MATERIALIZED_VIEW,
        EXTENSION;

        public boolean isType() {
            return this == TYPE || this == DOMAIN;
        }
    }
}

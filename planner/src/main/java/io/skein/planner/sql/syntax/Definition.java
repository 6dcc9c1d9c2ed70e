package io.skein.planner.sql.syntax;

import io.skein.core.type.Collation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that changes the catalog. */
public sealed interface Definition extends Statement {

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
        IDENTITY
    }

    record CreateTableAs(
            WrittenName name,
            boolean ifNotExists,
            List<Identifier> columns,
            List<Option> options,
            Query query,
            boolean withData)
            implements Definition {}

    record CreateView(WrittenName name, boolean orReplace, List<Identifier> columns, Sourced<Query> query)
            implements Definition {}

    record CreateIndex(
            @Nullable Identifier name,
            boolean unique,
            boolean ifNotExists,
            WrittenName table,
            boolean only,
            List<OrderByItem> keys,
            List<Option> options)
            implements Definition {}

    /** {@code ALTER INDEX parent ATTACH PARTITION index}. */
    record AttachIndex(WrittenName parent, WrittenName index) implements Definition {}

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

    record CreateSchema(Identifier name, boolean ifNotExists) implements Definition {}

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
        DOMAIN;

        public boolean isType() {
            return this == TYPE || this == DOMAIN;
        }
    }
}

package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.plan.StatementPlan;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.UserType;
import io.skein.exec.operator.StatementContext;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a definition may do in its session. */
public interface Workspace {
    Transaction transaction();

    /** As the transaction has it now, with the statement's changes so far. */
    default Catalog catalog() {
        return transaction().catalog();
    }

    long newId();

    List<String> searchPath();

    /** Where a new relation goes if its name has no schema. */
    Optional<String> creationSchema();

    /** Whether a name means a registered table or a system view. */
    boolean isExternal(WrittenName name);

    /** The session's, which is created if need be. */
    String temporarySchema();

    /** Has each commit of the session, from this transaction's on, do something to a temporary table. */
    void atEachCommit(TableDefinition table, Definition.CommitAction action);

    /** A binder on the catalog as it is now. */
    Binder binder();

    /**
     * Binds a part of a definition and locks the objects that it needs, so that no other transaction drops or changes one
     * without knowing of the definition. If one has done so during the wait, the part is bound again.
     */
    default <T> T bindLocking(Function<Binder, T> binding, Function<T, List<Long>> needs) {
        while (true) {
            long version = catalog().version();
            T bound = binding.apply(binder());
            List<Long> needed = needs.apply(bound);
            needed.forEach(transaction()::lockForWriting);
            if (needed.isEmpty() || version == catalog().version()) {
                return bound;
            }
        }
    }

    /** The text of a default or a check, with the types and sequences that it names locked. */
    default StoredSql define(Function<Binder, StoredSql> binding) {
        return bindLocking(binding, StoredSql::dependencies);
    }

    /** The type for a column, a field or a domain. A user type is locked. */
    default SqlType resolve(TypeName name) {
        return bindLocking(
                binder -> binder.resolve(name),
                type -> Stream.ofNullable(UserType.within(type))
                        .map(UserType::id)
                        .toList());
    }

    /** Binds a part of the statement, with the statement's parameters. */
    BoundStatement bind(Plannable statement);

    /** Plans a part of the statement, with the statement's parameters. */
    StatementPlan plan(Plannable statement);

    /** Runs a plan to its end, and returns how many rows it wrote or, if it is a query, yielded. */
    long run(StatementPlan plan);

    /** The same on all rows that have been committed, whatever the isolation. */
    long runOnLatestRows(StatementPlan plan);

    /** The datum of an expression that reads no column. */
    @Nullable
    Object evaluate(Expr expression);

    /** Runs work that reads the tables as they are now. */
    void inSnapshot(Consumer<StatementContext> work);
}

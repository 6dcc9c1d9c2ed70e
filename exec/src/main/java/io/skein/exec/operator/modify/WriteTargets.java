package io.skein.exec.operator.modify;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.SqlType;
import io.skein.core.type.user.UserType;
import io.skein.exec.operator.Epilogue;
import io.skein.exec.operator.StatementContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table that a statement writes and those that its foreign keys' actions reach. It serves run after run. */
final class WriteTargets implements Epilogue {
    /** Of the leaves that runs have written, so many keep their state for the next run. */
    private static final int MOST_KEPT = 1024;

    private final StatementContext context;
    private final TableWrite write;
    private final Bindings bindings;
    private final Map<Long, Target> known = new HashMap<>();
    private final List<Target> open = new ArrayList<>();

    WriteTargets(StatementContext context, TableWrite write, Bindings bindings) {
        this.context = context;
        this.write = write;
        this.bindings = bindings;
    }

    StatementContext context() {
        return context;
    }

    Target main() {
        return of(write.table());
    }

    /** A leaf of the statement's table, for rows with that table's columns. */
    Target of(PartitionTree leaf) {
        return of(leaf.table().arrangedLike(write.table()));
    }

    Target of(TableDefinition table) {
        Target target = known.get(table.id());
        if (target == null || !target.table().columns().equals(table.columns())) {
            target = new Target(
                    this, table, new RowChecks(context.snapshot().catalog(), table, checksOf(table), bindings));
            known.put(table.id(), target);
        }
        if (target.open(context.snapshot())) {
            open.add(target);
        }
        return target;
    }

    Bindings bindings() {
        return bindings;
    }

    @Nullable
    Object defaultOf(TableDefinition table, int position) {
        return evaluate(context.defaultOf(table.columns().get(position)));
    }

    /** Fails unless a datum satisfies the domain of a column's type. */
    void enforceDomains(@Nullable Object datum, SqlType type) {
        if (UserType.within(type) != null) {
            evaluate(context.enforceDomains(new Expr.Constant(datum, type)));
        }
    }

    @Nullable
    Object evaluate(Expr value) {
        return Evaluators.compile(value, bindings).value();
    }

    /** Enforces the foreign keys. */
    @Override
    public void finish() {
        boolean acted = true;
        while (acted) {
            acted = false;
            for (int i = 0; i < open.size(); i++) {
                acted |= open.get(i).runActions();
            }
        }
        for (int i = 0; i < open.size(); i++) {
            open.get(i).checkReferences();
        }
    }

    @Override
    public void close() {
        for (int i = 0; i < open.size(); i++) {
            open.get(i).close();
        }
        open.clear();
        if (known.size() > MOST_KEPT) {
            known.clear();
        }
    }

    List<Expr> checksOf(TableDefinition table) {
        return table.equals(write.table()) ? write.checks() : context.checksOf(table);
    }
}

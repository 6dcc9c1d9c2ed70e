package io.skein.exec.modify;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.evaluate.Bindings;
import io.skein.core.evaluate.Evaluators;
import io.skein.core.expr.Expr;
import io.skein.core.plan.TableWrite;
import io.skein.exec.operator.Epilogue;
import io.skein.exec.operator.StatementContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table that a statement writes and those that its foreign keys' actions reach. It serves run after run. */
final class Targets implements Epilogue {
    private final StatementContext context;
    private final TableWrite write;
    private final Bindings bindings;
    private final Map<Long, Target> known = new HashMap<>();
    private final List<Target> open = new ArrayList<>();

    Targets(StatementContext context, TableWrite write, Bindings bindings) {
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

    Target of(TableDefinition table) {
        Target target = known.get(table.id());
        if (target == null) {
            target = new Target(this, table, new RowChecks(table, checksOf(table), bindings));
            known.put(table.id(), target);
        }
        if (target.open(context.snapshot())) {
            open.add(target);
        }
        return target;
    }

    @Nullable
    Object defaultOf(TableDefinition table, int position) {
        return evaluate(Objects.requireNonNull(write.cascades().get(table.id()))
                .defaults()
                .get(position));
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
    }

    /** A table that no action changes has none to check. */
    private List<Expr> checksOf(TableDefinition table) {
        if (table.id() == write.table().id()) {
            return write.checks();
        }
        TableWrite.Cascade cascade = write.cascades().get(table.id());
        return cascade == null ? List.of() : cascade.checks();
    }
}

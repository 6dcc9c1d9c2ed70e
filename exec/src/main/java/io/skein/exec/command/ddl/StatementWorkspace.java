package io.skein.exec.command.ddl;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.StatementPlan;
import io.skein.core.transaction.Transaction;
import io.skein.exec.command.query.Planning;
import io.skein.exec.database.CachedPlan;
import io.skein.exec.operator.Execution;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.assembly.Operators;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementRun;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets the code that changes definitions use the running statement: its transaction, its catalog and its planner. */
public final class StatementWorkspace implements Workspace {
    private final StatementRun run;
    private final Arguments arguments;

    public StatementWorkspace(StatementRun run, Arguments arguments) {
        this.run = run;
        this.arguments = arguments;
    }

    @Override
    public Transaction transaction() {
        return run.transaction();
    }

    @Override
    public long newId() {
        return run.session().instance().database().newId();
    }

    @Override
    public List<String> searchPath() {
        return run.environment().searchPath();
    }

    @Override
    public Optional<String> creationSchema() {
        return run.session().temporaries().creationSchema(run.environment().settings(), transaction());
    }

    @Override
    public boolean isExternal(WrittenName name) {
        return run.session().instance().externals().resolve(name.schema(), name.name(), searchPath()) != null;
    }

    @Override
    public Binder binder() {
        return run.binder();
    }

    @Override
    public BoundStatement bind(Plannable statement) {
        return run.binder().bind(statement, List.of(arguments.types()));
    }

    @Override
    public StatementPlan plan(Plannable statement) {
        CachedPlan cached;
        do {
            cached = Planning.plan(statement, arguments.types(), run);
        } while (!Planning.holdsOnceLocked(cached, run));
        return cached.plan();
    }

    @Override
    public long run(StatementPlan plan) {
        run.takeSnapshot();
        return execute(plan);
    }

    @Override
    public long runOnLatestRows(StatementPlan plan) {
        run.takeLatestSnapshot();
        return execute(plan);
    }

    /** Starts a plan that {@link #plan} has made. */
    public Execution start(StatementPlan plan) {
        return run.startOnce(plan, Operators.ALL, null, arguments.datumsOf(plan.parameterTypes(), run.environment()));
    }

    @Override
    public String temporarySchema() {
        return run.session().temporaries().schemaIn(transaction());
    }

    @Override
    public void atEachCommit(TableDefinition table, Definition.CommitAction action) {
        run.session().temporaries().atEachCommit(table, action);
    }

    private long execute(StatementPlan plan) {
        return run.finish(start(plan), !plan.returnsRows());
    }

    @Override
    public @Nullable Object evaluate(Expr expression) {
        return Evaluators.compile(expression, run.environment()).value();
    }

    @Override
    public void inSnapshot(Consumer<StatementContext> work) {
        run.inSnapshot(() -> {
            work.accept(run);
            return run;
        });
    }
}

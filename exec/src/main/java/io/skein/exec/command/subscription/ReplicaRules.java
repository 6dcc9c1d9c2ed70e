package io.skein.exec.command.subscription;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.setting.Settings;
import io.skein.core.transaction.Transaction;
import io.skein.exec.database.Instance;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementRun;
import java.util.List;

/** Has a session of its own, which runs nothing and only lends its environment to the installer's transactions. */
final class ReplicaRules implements LocalRules, AutoCloseable {
    private final SqlSession session;
    private final StatementRun run;

    ReplicaRules(Instance instance) {
        this.session = new SqlSession(instance, Settings.DEFAULTS, () -> {});
        this.run = new StatementRun(session);
    }

    @Override
    public List<Expr> checksOf(Catalog catalog, TableDefinition table) {
        return run.binderOn(catalog).checksOf(table);
    }

    @Override
    public Expr defaultOf(Catalog catalog, ColumnDefinition column) {
        return run.binderOn(catalog).defaultOf(column);
    }

    @Override
    public Expr enforceDomains(Catalog catalog, Expr value) {
        return run.binderOn(catalog).enforceDomains(value);
    }

    @Override
    public Environment environment(Transaction transaction) {
        return session.gate().call(() -> {
            session.block().rollback();
            run.join(transaction);
            return run.environment();
        });
    }

    @Override
    public void close() {
        session.close();
    }
}

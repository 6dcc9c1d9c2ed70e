package io.skein.exec.session;

import io.skein.core.setting.Settings;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.replication.LocalSession;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.publisher.PublishedTable;
import io.skein.exec.session.ddl.ReplicaTables;
import io.skein.exec.session.instance.Instance;
import java.util.function.Consumer;

/** The session that a subscription works in. It does not keep its database open. */
final class ReplicaSession implements LocalSession {
    private final Session session;
    private final StatementRun run;
    private final ReplicaRules rules;

    ReplicaSession(Instance instance) {
        this.session = new Session(instance, Settings.DEFAULTS, () -> {});
        this.run = new StatementRun(session);
        this.rules = new ReplicaRules(instance);
        run.ignoreForeignKeys();
        session.status().serveSubscription();
    }

    @Override
    public void transact(Consumer<Transaction> work) {
        session.gate().call(() -> {
            try {
                run.watch().begin("-- a subscription copies tables");
                run.begin(0);
                work.accept(run.transaction());
                session.block().commit();
                return this;
            } finally {
                try {
                    run.release();
                } finally {
                    session.block().rollback();
                }
            }
        });
    }

    @Override
    public void prepareFor(PublishedTable published, long tableId) {
        run.transaction().lockForWriting(tableId);
        new ReplicaTables(workspace()).addMissingColumns(published, tableId);
    }

    @Override
    public void inSnapshot(Consumer<StatementContext> work) {
        workspace().inSnapshot(work);
    }

    @Override
    public LocalRules rules() {
        return rules;
    }

    @Override
    public void close() {
        session.close();
        rules.close();
    }

    private StatementWorkspace workspace() {
        return new StatementWorkspace(run, new Arguments(new SqlType[0], new Object[0]));
    }
}

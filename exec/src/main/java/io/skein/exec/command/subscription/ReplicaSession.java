package io.skein.exec.command.subscription;

import io.skein.core.setting.Settings;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.SqlType;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.command.reshape.Reshaping;
import io.skein.exec.database.Instance;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.replication.LocalSession;
import io.skein.exec.replication.Reshaped;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.drift.Drift;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementRun;
import java.util.Optional;
import java.util.function.Consumer;

/** The session that a subscription works in. It does not keep its database open. */
public final class ReplicaSession implements LocalSession {
    private final SqlSession session;
    private final StatementRun run;
    private final ReplicaRules rules;

    public ReplicaSession(Instance instance) {
        this.session = new SqlSession(instance, Settings.DEFAULTS, () -> {});
        this.run = new StatementRun(session);
        this.rules = new ReplicaRules(instance);
        run.ignoreForeignKeys();
        session.status().serveSubscription();
    }

    @Override
    public void transact(Consumer<Transaction> work) {
        // The gate would turn the subscription's own exceptions into internal errors, so they are carried past it.
        Optional<RuntimeException> failure = session.gate().call(() -> {
            try {
                run.watch().begin("-- a subscription copies tables");
                run.begin(0);
                work.accept(run.transaction());
                session.block().commit();
                return Optional.empty();
            } catch (RuntimeException thrown) {
                return Optional.of(thrown);
            } finally {
                try {
                    run.release();
                } finally {
                    session.block().rollback();
                }
            }
        });
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    @Override
    public Reshaped reshape(long subscriptionId, Drift drift) {
        return new Reshaping(workspace(), drift.before(), drift.now()).run(subscriptionId, drift.needsCopy());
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

    private Workspace workspace() {
        return new Workspace(run, new Arguments(new SqlType[0], new Object[0]));
    }
}

package io.skein.exec.operator.modify;

import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.plan.partition.Router;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** Inserts rows: a few at once, many through a {@link BulkLoad}, and with {@code ON CONFLICT} one by one. */
public final class InsertOperator extends WriteOperator {
    private static final int FEW_ROWS = 256;

    private final Plan.Insert plan;
    private final Participant participant;
    private final @Nullable Upsert upsert;
    private final Selection selection = new Selection();
    private final Batch slice;
    private @Nullable Load load;
    private Load.@Nullable Part part;

    public InsertOperator(Plan.Insert plan, Participant participant) {
        super(plan, plan.write(), participant);
        this.plan = plan;
        this.participant = participant;
        this.slice = Batch.of(plan.write().table().types());
        TableWrite.OnConflict onConflict = plan.onConflict();
        this.upsert = onConflict == null
                ? null
                : new Upsert(plan.write().table(), onConflict, plan.input().types(), participant);
    }

    @Override
    Operator start(Operator source) {
        if (plan.loadsInParallel()) {
            Load shared = Load.of(participant.execution().context(), plan.write());
            load = shared;
            // With one order for all parts, groups enter the table as they are sealed, which is near the order of a
            // scan.
            source.topShares((share, member) -> new ShareLoading(share, shared.part(0, member)));
        }
        return source;
    }

    @Override
    void consume(Batch rows) {
        Router router = routerFor(rows);
        if (upsert != null) {
            for (int row = 0; row < rows.size(); row++) {
                Batch written = upsert.apply(
                        router == null ? targets().main() : targets().of(router.leafOf(row)), rows, row);
                report(written, upsert.input(), selection.range(0, 1), written.size());
            }
            return;
        }
        if (count() + rows.size() > FEW_ROWS) {
            if (part == null) {
                load = Load.of(participant.execution().context(), plan.write());
                part = load.part(0, participant);
            }
            part.add(rows);
        } else if (router == null) {
            targets().main().insertAll(rows);
        } else {
            router.deal(rows, slice, (leaf, own) -> targets().of(leaf).insertAll(own));
        }
        report(rows, rows, selection.range(0, rows.size()), rows.size());
    }

    @Override
    void flush() {
        if (load != null && part != null) {
            part.finish();
            load.finishInto(targets());
        } else if (load != null) {
            countWritten(load.finishInto(targets()));
        }
    }

    @Override
    void release() {
        if (load != null) {
            load.close();
        }
        load = null;
        part = null;
    }
}

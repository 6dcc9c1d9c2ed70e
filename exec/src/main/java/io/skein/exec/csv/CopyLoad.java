package io.skein.exec.csv;

import io.skein.core.evaluate.Bindings;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.TableWrite;
import io.skein.core.setting.Setting;
import io.skein.exec.basic.Projection;
import io.skein.exec.modify.Load;
import io.skein.exec.modify.Loads;
import io.skein.exec.operator.StatementContext;
import java.util.List;
import java.util.stream.Stream;

/** Loads one file into a table, with as many threads as its length and the memory warrant. */
public final class CopyLoad {
    /** A little under a row group, so that a chunk of somewhat shorter lines still makes only one. */
    private static final int CHUNK_LINES = 62 << 10;

    private static final int LEAST_CHUNK_BYTES = 1 << 12;
    private static final int MOST_CHUNK_BYTES = 32 << 20;

    private final CopyFile file;
    private final List<Expr> row;
    private final StatementContext context;
    private final Bindings bindings;
    private final LineLedger ledger = new LineLedger();

    /** The row has a value for each column of the table, and reads the file's fields. */
    public CopyLoad(CopyFile file, List<Expr> row, StatementContext context, Bindings bindings) {
        this.file = file;
        this.row = row;
        this.context = context;
        this.bindings = bindings;
    }

    /** Returns the number of rows. */
    public long run(TableWrite write, int threads) {
        try (ChunkReader reader = new ChunkReader(file);
                Load load = Loads.of(context, write)) {
            // Chunks are on the heap, which may be far smaller than the budget.
            long room =
                    Math.min(context.memory().limit() / 2, Runtime.getRuntime().maxMemory() / 8);
            long wanted = Math.min(reader.bytesOf(CHUNK_LINES), MOST_CHUNK_BYTES);
            int chunkBytes = (int) Math.max(LEAST_CHUNK_BYTES, Math.min(wanted, room / Math.min(threads, 4)));
            long chunks = reader.length() == 0 ? threads : reader.length() / chunkBytes + 1;
            long loaders = Math.max(1, Math.min(Math.min(threads, chunks), room / chunkBytes));
            context.memory().reserve(loaders * chunkBytes);
            context.job()
                    .runAll(Stream.generate(() -> loader(reader, chunkBytes, load))
                            .limit(loaders)
                            .toList());
            context.memory().release(loaders * chunkBytes);
            ledger.requireNoFailure(file.name());
            return load.finish();
        }
    }

    private ChunkLoader loader(ChunkReader reader, int chunkBytes, Load load) {
        Environment environment = context.environment();
        int batchSize = Math.toIntExact(environment.settings().get(Setting.DEBUG_BATCH_SIZE));
        return new ChunkLoader(
                context.job(),
                reader,
                new Chunk(chunkBytes, context.memory()),
                new RecordParser(file, environment.timeZone(), batchSize),
                new Projection(row, bindings),
                number -> load.part(number, bindings),
                ledger);
    }
}

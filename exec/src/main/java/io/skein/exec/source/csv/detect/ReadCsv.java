package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.source.ExternalFunction;
import io.skein.core.source.ExternalTable;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.exec.runtime.schedule.WorkerPool;
import io.skein.exec.source.file.FileAccess;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The function {@code read_csv} of one database. It remembers its latest files, so that each is surveyed once. */
public final class ReadCsv implements ExternalFunction {
    private static final int REMEMBERED = 32;

    private final FileAccess access;
    private final WorkerPool pool;
    private final Function<String, Map<String, SqlType>> columnTypes;
    private final Map<Call, CsvTable> tables = new ConcurrentHashMap<>();

    private record Call(String file, Map<String, String> options) {}

    /** @param columnTypes parses the option {@code types} */
    public ReadCsv(FileAccess access, WorkerPool pool, Function<String, Map<String, SqlType>> columnTypes) {
        this.access = access;
        this.pool = pool;
        this.columnTypes = columnTypes;
    }

    @Override
    public ExternalTable bind(
            List<Expr.Constant> positional, Map<String, Expr.Constant> named, Runnable checkCancelled) {
        if (positional.size() != 1) {
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "read_csv takes a file's name and then named options, as in read_csv('a.csv', header => false)");
        }
        Map<String, String> options = new HashMap<>();
        named.forEach((name, value) -> options.put(name, text(value)));
        Call call = new Call(text(positional.get(0)), options);
        CsvTable table = tables.get(call);
        if (table == null || !table.isCurrent()) {
            table = new CsvTable(call.file(), access, new ReadOptions(options, columnTypes), pool, checkCancelled);
            if (tables.size() >= REMEMBERED) {
                tables.clear();
            }
            tables.put(call, table);
        }
        return table;
    }

    private static String text(Expr.Constant argument) {
        Object value = argument.value();
        if (value == null) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("an argument of read_csv cannot be NULL");
        }
        return TextForm.of(argument.type(), Zone.UTC).print(value);
    }
}

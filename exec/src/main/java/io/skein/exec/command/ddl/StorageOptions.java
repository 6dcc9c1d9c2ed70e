package io.skein.exec.command.ddl;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Option;
import java.util.List;

/** The options in {@code WITH (…)} of a table or an index. */
final class StorageOptions {
    private static final String PARALLEL_WORKERS = "parallel_workers";
    private static final int MAX_WORKERS = 1024;

    private StorageOptions() {}

    static TableDefinition set(TableDefinition table, List<Option> options) {
        TableDefinition changed = table;
        for (Option option : options) {
            if (option.name().equals(PARALLEL_WORKERS)) {
                changed = changed.withParallelWorkers(workers(option));
            } else if (!tunesPostgresOnly(option.name())) {
                throw SqlState.INVALID_PARAMETER_VALUE
                        .error("unrecognized parameter \"%s\"", option.name())
                        .at(option.position());
            }
        }
        return changed;
    }

    static TableDefinition reset(TableDefinition table, List<Option> options) {
        boolean workers = options.stream().anyMatch(option -> option.name().equals(PARALLEL_WORKERS));
        return workers ? table.withParallelWorkers(TableDefinition.ANY_WORKERS) : table;
    }

    /** These change no answer and have no counterpart here, so a schema that has them still loads. */
    private static boolean tunesPostgresOnly(String name) {
        return name.equals("fillfactor")
                || name.equals("deduplicate_items")
                || name.startsWith("autovacuum_")
                || name.startsWith("toast");
    }

    private static int workers(Option option) {
        String value = String.valueOf(option.value());
        if (!value.matches("\\d{1,4}") || Integer.parseInt(value) > MAX_WORKERS) {
            throw SqlState.INVALID_PARAMETER_VALUE
                    .error("%s must be an integer from 0 to %d", PARALLEL_WORKERS, MAX_WORKERS)
                    .at(option.position());
        }
        return Integer.parseInt(value);
    }
}

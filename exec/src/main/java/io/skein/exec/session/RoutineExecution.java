package io.skein.exec.session;

import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.function.SessionAccess;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Vector;
import io.skein.planner.sql.parse.ParsedStatement;
import io.skein.planner.sql.parse.Parser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the body of a function in {@code LANGUAGE sql}, for one place in a statement that calls it. */
final class RoutineExecution implements SessionAccess.RoutineRun {
    private final RoutineDefinition routine;
    private final List<SqlType> types;
    private final SqlType result;
    private final StatementRun caller;
    private final List<ParsedStatement> body;

    /** Each is prepared when it is first reached, since it may name what those before it create. */
    private final List<InnerStatements.Inner> prepared = new ArrayList<>();

    private @Nullable Evaluator conversion;

    RoutineExecution(RoutineDefinition routine, List<SqlType> types, SqlType result, StatementRun caller) {
        this.routine = routine;
        this.types = types;
        this.result = result;
        this.caller = caller;
        this.body = Parser.parse(routine.body(), false);
    }

    @Override
    public List<@Nullable Object> call(@Nullable Object[] values) {
        List<String> path = routine.searchPath();
        try {
            return path == null ? run(values) : caller.environment().withSearchPath(path, () -> run(values));
        } catch (SqlError error) {
            throw error.withoutPosition();
        }
    }

    private List<@Nullable Object> run(@Nullable Object[] values) {
        Arguments arguments = new Arguments(types.toArray(SqlType[]::new), values);
        boolean onlyReads = routine.behaviour().constancy() != RoutineDefinition.Constancy.VOLATILE;
        List<@Nullable Object> results = new ArrayList<>();
        for (int at = 0; at < body.size(); at++) {
            if (at == prepared.size()) {
                prepared.add(caller.session()
                        .innerStatements()
                        .prepare(
                                caller.binder()
                                        .numberParameters(routine, body.get(at).text(), types),
                                caller));
            }
            boolean givesResult = at == body.size() - 1 && !routine.returnsNothing();
            prepared.get(at)
                    .run(arguments, onlyReads, (columns, rows) -> !givesResult || collect(columns, rows, results));
        }
        return routine.returnsNothing() ? List.of(Bytes.utf8("")) : results;
    }

    /** Returns whether more rows are wanted. */
    private boolean collect(List<SqlType> columns, Batch rows, List<@Nullable Object> results) {
        if (conversion == null) {
            conversion = Evaluators.compile(caller.binder().resultOf(routine, columns, result), caller.environment());
        }
        Batch wanted = routine.returnsSet() ? rows : new Batch(rows.columns()).withSize(1);
        Vector converted = conversion.evaluate(wanted);
        for (int row = 0; row < wanted.size(); row++) {
            results.add(converted.get(row));
        }
        return routine.returnsSet();
    }
}

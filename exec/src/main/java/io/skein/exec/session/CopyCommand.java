package io.skein.exec.session;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.TableWrite;
import io.skein.core.setting.Setting;
import io.skein.exec.csv.CopyFile;
import io.skein.exec.csv.CopyFormat;
import io.skein.exec.csv.CopyLoad;
import io.skein.exec.session.ddl.Lookup;
import io.skein.exec.session.ddl.OptionList;
import io.skein.planner.bind.Binder;
import io.skein.planner.parse.Parser;
import io.skein.planner.syntax.Command;
import io.skein.planner.syntax.Identifier;
import io.skein.planner.syntax.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** COPY FROM: works out how a file's fields become a table's rows, and has them loaded. */
final class CopyCommand {
    private static final Set<String> FLAGS = Set.of("header", "freeze");

    private final TableDefinition table;
    private final StatementRun run;
    private final Binder binder;

    CopyCommand(TableDefinition table, StatementRun run) {
        this.table = table;
        this.run = run;
        this.binder = run.binder();
    }

    long load(Command.Copy statement) {
        List<ColumnDefinition> fields = fields(statement.columns());
        CopyFile file = new CopyFile(statement.file(), CopyFormat.of(options(statement.options())), fields);
        List<Expr> row = table.columns().stream()
                .map(column -> value(column, fields.indexOf(column)))
                .toList();
        List<Expr> checks = table.checks().stream()
                .map(check -> binder.bindCheck(Parser.parseExpression(check.condition()), table))
                .toList();
        TableWrite write = new TableWrite(table, checks, List.of(), Set.of());
        return run.inSnapshot(() -> new CopyLoad(file, row, run, run.environment()).run(write, threads(row)));
    }

    private List<ColumnDefinition> fields(List<Identifier> listed) {
        Lookup.requireDistinct(listed.stream().map(Identifier::name).toList());
        return listed.isEmpty()
                ? table.columns()
                : listed.stream()
                        .map(name -> table.columns().get(Lookup.position(table, name)))
                        .toList();
    }

    private static Map<String, String> options(List<Option> written) {
        Map<String, String> options = new LinkedHashMap<>();
        for (Option option : OptionList.byName(written).values()) {
            if (option.value() == null && !FLAGS.contains(option.name())) {
                throw SqlState.SYNTAX_ERROR
                        .error("option \"%s\" is not a flag", option.name())
                        .at(option.position());
            }
            options.put(option.name(), Objects.requireNonNullElse(option.value(), "true"));
        }
        return options;
    }

    private Expr value(ColumnDefinition column, int field) {
        if (field >= 0) {
            return new Expr.Column(field, column.type());
        }
        String text = column.defaultValue();
        return text == null
                ? new Expr.Constant(null, column.type())
                : binder.bindDefault(Parser.parseExpression(text), column.name(), column.type());
    }

    /** A sequence must number the rows in the file's order, so a volatile default keeps the load on one thread. */
    private int threads(List<Expr> row) {
        if (row.stream().anyMatch(value -> value.volatility().compareTo(Volatility.STABLE) > 0)) {
            return 1;
        }
        long allowed = run.environment().settings().get(Setting.MAX_PARALLEL_MAINTENANCE_WORKERS);
        return 1 + (int) Math.min(allowed, run.session().instance().pool().workers());
    }
}

package io.skein.exec.command.explain;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.ExprText;
import io.skein.core.host.DeepStack;
import io.skein.core.plan.StatementPlan;
import io.skein.exec.command.ddl.OptionList;
import io.skein.exec.command.query.PlannedStatement;
import io.skein.exec.database.PlanFamily;
import io.skein.exec.operator.Profile;
import io.skein.exec.operator.assembly.Operators;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.StatementResult;
import io.skein.exec.session.StatementRun;
import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Sourced;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** EXPLAIN: plans a statement, runs it under ANALYZE, and returns the plan's lines. */
public final class ExplainCommand {
    public static final List<String> COLUMNS = List.of("QUERY PLAN");

    /** PostgreSQL's options that ask for figures which do not exist here, and so add no line. */
    private static final Set<String> WITHOUT_EFFECT = Set.of("buffers", "wal", "settings", "memory", "serialize");

    private static final Set<String> FLAGS = Set.of("analyze", "analyse", "costs", "timing", "verbose", "summary");

    private final Map<String, Option> options;

    private ExplainCommand(List<Option> written) {
        this.options = new HashMap<>();
        for (Option option : written) {
            requireKnown(option);
            options.put(option.name(), option);
        }
    }

    public static StatementResult run(Command.Explain statement, Arguments arguments, StatementRun run) {
        List<String> lines = new ExplainCommand(statement.options()).lines(statement.statement(), arguments, run);
        return StatementResult.ofText(COLUMNS, lines.stream().map(List::of).toList());
    }

    private static void requireKnown(Option option) {
        String name = option.name();
        if (name.equals("format")) {
            if (!"text".equals(option.value())) {
                throw SqlError.unsupported("EXPLAIN in the format " + option.value())
                        .at(option.position());
            }
        } else if (name.equals("generic_plan")) {
            throw SqlError.unsupported("EXPLAIN (GENERIC_PLAN)").at(option.position());
        } else if (!FLAGS.contains(name) && !WITHOUT_EFFECT.contains(name)) {
            throw SqlState.SYNTAX_ERROR
                    .error("unrecognized EXPLAIN option \"%s\"", name)
                    .at(option.position());
        }
    }

    private List<String> lines(Sourced<Plannable> source, Arguments arguments, StatementRun run) {
        boolean analyze = flag("analyze", flag("analyse", false));
        Explain.Options shown = new Explain.Options(flag("costs", true), flag("timing", true), flag("verbose", false));
        PlannedStatement statement = new PlannedStatement(source.node(), source.text(), arguments.types().length > 0);
        long started = System.nanoTime();
        PlanFamily.Member member = statement.planAfresh(arguments, analyze, run);
        StatementPlan plan = member.plan().plan();
        long planned = System.nanoTime();
        Profile profile = analyze ? new Profile() : null;
        @Nullable Object[] datums = PlannedStatement.datums(member, arguments, run);
        if (analyze) {
            run.finish(run.startOnce(plan, Operators.ALL, profile, datums), false);
        }
        long finished = System.nanoTime();
        List<String> lines = new ArrayList<>(DeepStack.callIf(
                plan.footprint().deep(),
                () -> Explain.lines(plan.root(), shown, profile, new StartBindings(run.environment(), datums))));
        if (!member.constants().isEmpty()) {
            lines.add("Constants: "
                    + IntStream.range(0, member.constants().size())
                            .mapToObj(slot -> "$" + (slot + 1) + " = "
                                    + ExprText.of(member.constants().get(slot), List.of()))
                            .collect(Collectors.joining(", ")));
        }
        if (flag("summary", analyze)) {
            lines.add(time("Planning", planned - started));
            if (analyze) {
                lines.add(time("Execution", finished - planned));
            }
        }
        return lines;
    }

    private boolean flag(String name, boolean otherwise) {
        Option option = options.get(name);
        return option == null ? otherwise : OptionList.isOn(option);
    }

    private static String time(String phase, long nanos) {
        return String.format(Locale.ROOT, "%s Time: %.3f ms", phase, nanos / 1e6);
    }
}

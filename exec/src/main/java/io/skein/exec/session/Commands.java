package io.skein.exec.session;

import io.skein.core.type.SqlType;
import io.skein.exec.session.ddl.Definitions;
import io.skein.exec.session.ddl.Lookup;
import io.skein.planner.bound.BoundStatement;
import io.skein.planner.syntax.Command;
import io.skein.planner.syntax.Definition;
import io.skein.planner.syntax.Plannable;
import io.skein.planner.syntax.QualifiedName;
import io.skein.planner.syntax.Statement;
import io.skein.planner.syntax.SubscriptionCommand;
import io.skein.planner.syntax.TransactionControl;
import java.util.List;

/** Runs the statements that have no plan of their own. */
final class Commands {
    private Commands() {}

    static Description describe(Statement statement, List<SqlType> types, StatementRun run) {
        if (statement instanceof Plannable plannable) {
            BoundStatement bound = run.binder().bind(plannable, types);
            return new Description(
                    bound.returnsRows(),
                    bound.columnNames(),
                    bound.columnTypes(),
                    bound.origins(),
                    bound.parameterTypes());
        }
        if (statement instanceof Command.Explain explain) {
            List<SqlType> parameters =
                    describe(explain.statement().node(), types, run).parameterTypes();
            return new Description(true, ExplainCommand.COLUMNS, List.of(SqlType.TEXT), parameters);
        }
        if (statement instanceof Definition.OnCommit onCommit) {
            return describe(onCommit.creation(), types, run);
        }
        if (statement instanceof Definition.CreateTableAs create) {
            return new Description(
                    false,
                    List.of(),
                    List.of(),
                    describe(create.query(), types, run).parameterTypes());
        }
        if (statement instanceof Command.Show || statement instanceof Command.ShowAll) {
            return Description.ofText(
                    new SettingCommands(run.session()).show((Command) statement).columnNames());
        }
        return Description.NO_ROWS;
    }

    static Result run(Statement statement, Arguments arguments, StatementRun run) {
        TransactionBlock block = run.session().block();
        if (statement instanceof TransactionControl control) {
            TransactionCommands.run(control, block);
            return Result.ofCount(0);
        }
        block.requireUsable();
        if (statement instanceof SubscriptionCommand command) {
            return new SubscriptionCommands(arguments, run).run(command);
        }
        if (statement instanceof Definition definition) {
            block.requireWritable();
            return Result.ofCount(Definitions.run(definition, new StatementWorkspace(run, arguments)));
        }
        return run((Command) statement, arguments, run);
    }

    private static Result run(Command command, Arguments arguments, StatementRun run) {
        Session session = run.session();
        Lookup lookup = new Lookup(new StatementWorkspace(run, arguments));
        if (command instanceof Command.Explain explain) {
            return ExplainCommand.run(explain, arguments, run);
        } else if (command instanceof Command.Show || command instanceof Command.ShowAll) {
            return new SettingCommands(session).show(command);
        } else if (command instanceof Command.CopyFrom copy) {
            return Result.ofCount(new CopyCommand(copy.options(), arguments, run).load(copy, null));
        } else if (command instanceof Command.CopyTo copy) {
            return Result.ofCount(new CopyCommand(copy.options(), arguments, run).write(copy, null));
        } else if (command instanceof Command.Set set) {
            new SettingCommands(session).set(set);
        } else if (command instanceof Command.ResetAll) {
            new SettingCommands(session).resetAll();
        } else if (command instanceof Command.Analyze analyze) {
            analyze(analyze.tables(), lookup, session);
        } else if (command instanceof Command.Vacuum vacuum) {
            // Compaction runs by itself.
            session.block().requireNoBlock("VACUUM");
            analyze(vacuum.tables(), lookup, session);
        } else if (command instanceof Command.Checkpoint) {
            session.instance().database().checkpoint();
        }
        return Result.ofCount(0);
    }

    /** Statistics are kept up to date by every write, so all that is left to do is to have plans use them. */
    private static void analyze(List<QualifiedName> tables, Lookup lookup, Session session) {
        tables.forEach(lookup::relation);
        session.instance().plans().clear();
    }
}

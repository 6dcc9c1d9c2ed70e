package io.skein.exec.command;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.command.copy.CopyCommand;
import io.skein.exec.command.ddl.Definitions;
import io.skein.exec.command.ddl.Lookup;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.command.explain.ExplainCommand;
import io.skein.exec.command.subscription.SubscriptionCommands;
import io.skein.exec.session.Arguments;
import io.skein.exec.session.Description;
import io.skein.exec.session.SettingCommands;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementResult;
import io.skein.exec.session.StatementRun;
import io.skein.exec.session.TransactionBlock;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Statement;
import io.skein.planner.sql.syntax.SubscriptionCommand;
import io.skein.planner.sql.syntax.TransactionControl;
import io.skein.planner.sql.syntax.WrittenName;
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
            return new Description(true, ExplainCommand.COLUMNS, List.of(BuiltinTypes.TEXT), parameters);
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

    static StatementResult run(Statement statement, Arguments arguments, StatementRun run) {
        TransactionBlock block = run.session().block();
        if (statement instanceof TransactionControl control) {
            TransactionCommands.run(control, block);
            return StatementResult.ofCount(0);
        }
        block.requireUsable();
        if (statement instanceof SubscriptionCommand command) {
            return new SubscriptionCommands(arguments, run).run(command);
        }
        if (statement instanceof Definition definition) {
            block.requireWritable();
            return StatementResult.ofCount(Definitions.run(definition, new Workspace(run, arguments)));
        }
        return run((Command) statement, arguments, run);
    }

    private static StatementResult run(Command command, Arguments arguments, StatementRun run) {
        SqlSession session = run.session();
        Lookup lookup = new Lookup(new Workspace(run, arguments));
        if (command instanceof Command.Explain explain) {
            return ExplainCommand.run(explain, arguments, run);
        } else if (command instanceof Command.Show || command instanceof Command.ShowAll) {
            return new SettingCommands(session).show(command);
        } else if (command instanceof Command.CopyFrom copy) {
            return StatementResult.ofCount(new CopyCommand(copy.options(), arguments, run).load(copy, null));
        } else if (command instanceof Command.CopyTo copy) {
            return StatementResult.ofCount(new CopyCommand(copy.options(), arguments, run).write(copy, null));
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
        return StatementResult.ofCount(0);
    }

    /** Statistics are kept up to date by every write, so all that is left to do is to have plans use them. */
    private static void analyze(List<WrittenName> tables, Lookup lookup, SqlSession session) {
        tables.forEach(lookup::relation);
        session.instance().plans().clear();
    }
}

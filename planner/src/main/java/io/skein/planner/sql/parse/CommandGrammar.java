package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** EXPLAIN and the maintenance commands. */
final class CommandGrammar {
    private static final Set<String> VACUUM_WORDS = Keywords.words("full freeze verbose analyze analyse");

    private CommandGrammar() {}

    static Command explain(Tokens in) {
        in.expect("explain");
        List<Option> options = new ArrayList<>();
        if (in.at("(") && !QueryGrammar.atParenthesizedQuery(in)) {
            options.addAll(in.parenthesizedList(OptionGrammar::option));
        } else {
            if (in.at("analyze") || in.at("analyse")) {
                options.add(new Option("analyze", null, in.next().start()));
            }
            if (in.at("verbose")) {
                options.add(new Option("verbose", null, in.next().start()));
            }
        }
        in.refuse("EXPLAIN CREATE", "create");
        in.refuse("EXPLAIN EXECUTE", "execute");
        return new Command.Explain(List.copyOf(options), in.sourced(ModificationGrammar::plannable));
    }

    static Command analyze(Tokens in) {
        in.next();
        if (in.at("(")) {
            in.parenthesizedList(OptionGrammar::option);
        }
        in.accept("verbose");
        return new Command.Analyze(maintainedTables(in));
    }

    static Command vacuum(Tokens in) {
        in.expect("vacuum");
        if (in.at("(")) {
            in.parenthesizedList(OptionGrammar::option);
        }
        while (in.peek().isAnyOf(VACUUM_WORDS)) {
            in.next();
        }
        return new Command.Vacuum(maintainedTables(in));
    }

    static Command checkpoint(Tokens in) {
        in.expect("checkpoint");
        return new Command.Checkpoint();
    }

    static Command createExtension(Tokens in) {
        in.expect("create");
        in.expect("extension");
        DefinitionGrammar.ifNotExists(in);
        String name = in.identifier().name();
        if (!name.equals("citext")) {
            throw SqlError.unsupported("extension " + name);
        }
        in.accept("with");
        if (in.accept("schema") && !in.identifier().name().equals("public")) {
            throw SqlError.unsupported("an extension outside the schema public");
        }
        in.accept("cascade");
        return new Command.CreateExtension();
    }

    private static List<WrittenName> maintainedTables(Tokens in) {
        return in.atEndOfStatement() ? List.of() : in.list(CommandGrammar::maintainedTable);
    }

    /** Statistics always cover every column, so a list of some adds nothing. */
    private static WrittenName maintainedTable(Tokens in) {
        WrittenName table = FromGrammar.relation(in).name();
        in.optionalColumns();
        return table;
    }
}

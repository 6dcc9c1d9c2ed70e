package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        if (in.at("execute")) {
            return new Command.ExplainPrepared(List.copyOf(options), SessionGrammar.execute(in));
        }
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

    static Command backUp(Tokens in) {
        in.expect("backup", "to");
        return new Command.BackUp(in.expect(Token.Kind.STRING));
    }

    static Command checkpoint(Tokens in) {
        in.expect("checkpoint");
        return new Command.Checkpoint();
    }

    static Command reindex(Tokens in) {
        in.expect("reindex");
        if (in.at("(")) {
            in.parenthesizedList(OptionGrammar::option);
        }
        boolean ofRelation = in.acceptEither("table", "index");
        if (!ofRelation && !in.acceptEither("schema", "system")) {
            in.expect("database");
        }
        in.accept("concurrently");
        WrittenName name = !ofRelation && in.atEndOfStatement() ? null : in.qualifiedName();
        return new Command.Reindex(ofRelation ? name : null);
    }

    /** GRANT or REVOKE. */
    static Command privileges(Tokens in) {
        return ofRoles(in, in.next().text().toUpperCase(Locale.ROOT));
    }

    /** Whatever follows names roles and privileges, of which there are none. */
    static Command ofRoles(Tokens in, String statement) {
        in.next();
        in.skipStatement();
        return new Command.OfRoles(statement);
    }

    static Command lock(Tokens in) {
        in.expect("lock");
        in.accept("table");
        List<WrittenName> tables = in.list(rest -> FromGrammar.relation(rest).name());
        Command.LockMode mode = Command.LockMode.ACCESS_EXCLUSIVE;
        if (in.accept("in")) {
            mode = in.expectOneOf(Command.LockMode.values());
            in.expect("mode");
        }
        return new Command.Lock(tables, mode, in.accept("nowait"));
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

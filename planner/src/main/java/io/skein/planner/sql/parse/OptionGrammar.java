package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.SequenceOptions;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The lists of named options that several statements take. */
final class OptionGrammar {
    private OptionGrammar() {}

    /** {@code name [value]}, as in EXPLAIN, COPY and VACUUM. */
    static Option option(Tokens in) {
        int position = in.position();
        String name = in.label();
        if (in.at("(") || in.at("*")) {
            throw SqlError.unsupported("option " + name.toUpperCase(Locale.ROOT))
                    .at(position);
        }
        return new Option(name, in.at(",") || in.at(")") ? null : value(in), position);
    }

    /** {@code WITH (name = value, …)} of a table or an index, if it comes next. */
    static List<Option> storageOptions(Tokens in) {
        in.accept("using", "heap");
        in.accept("without", "oids");
        List<Option> options = in.accept("with") ? in.parenthesizedList(OptionGrammar::storageOption) : List.of();
        defaultTablespace(in);
        return options;
    }

    /** Passes over a clause that names the tablespace which everything is in. */
    static void defaultTablespace(Tokens in) {
        in.accept("tablespace", "pg_default");
        in.refuse("TABLESPACE", "tablespace");
    }

    static Option storageOption(Tokens in) {
        int position = in.position();
        return new Option(dottedName(in), in.accept("=") ? value(in) : null, position);
    }

    static String dottedName(Tokens in) {
        StringBuilder name = new StringBuilder(in.label());
        while (in.accept(".")) {
            name.append('.').append(in.label());
        }
        return name.toString();
    }

    /** A word, a string or a number. */
    static String value(Tokens in) {
        return in.peek().isName() || in.at(Token.Kind.STRING) ? in.next().text() : in.signedNumber();
    }

    static SequenceOptions sequenceOptions(Tokens in) {
        TypeName type = null;
        SequenceOptions.Owner owner = null;
        WrittenName name = null;
        List<Option> options = new ArrayList<>();
        while (in.at(Token.Kind.WORD)) {
            if (in.accept("as")) {
                type = TypeGrammar.type(in);
            } else if (in.accept("owned", "by")) {
                owner = owner(in);
            } else if (in.accept("sequence", "name")) {
                name = in.qualifiedName();
            } else {
                options.add(sequenceOption(in));
            }
        }
        return new SequenceOptions(type, List.copyOf(options), owner, name);
    }

    private static SequenceOptions.Owner owner(Tokens in) {
        if (in.at("none") && !in.peek(1).is(".")) {
            return new SequenceOptions.Owner(null, in.identifier());
        }
        return columnOfTable(in);
    }

    /** {@code [schema.]table.column}. */
    static SequenceOptions.Owner columnOfTable(Tokens in) {
        int position = in.position();
        String schema = null;
        if (in.peek(3).is(".")) {
            schema = in.identifier().name();
            in.expect(".");
        }
        WrittenName table = new WrittenName(schema, in.label(), position);
        in.expect(".");
        int columnPosition = in.position();
        return new SequenceOptions.Owner(table, new Identifier(in.label(), columnPosition));
    }

    static Option sequenceOption(Tokens in) {
        int position = in.position();

        if (in.accept("no", "cycle")) {
            return new Option("cycle", "false", position);
        }
        if (in.at("no", "minvalue") || in.at("no", "maxvalue")) {
            in.next();
            return new Option(in.label(), null, position);
        }
        return switch (in.peek().text()) {
            case "cycle" -> new Option(in.label(), "true", position);
            case "increment" -> new Option(in.label(), numberAfter(in, "by"), position);
            case "start" -> new Option(in.label(), numberAfter(in, "with"), position);
            case "restart" -> new Option(in.label(), atRestartValue(in) ? numberAfter(in, "with") : null, position);
            case "minvalue", "maxvalue", "cache" -> new Option(in.label(), in.signedNumber(), position);
            default -> throw in.syntaxError();
        };
    }

    private static boolean atRestartValue(Tokens in) {
        return in.at("with") || in.at("-") || in.at(Token.Kind.INTEGER);
    }

    private static String numberAfter(Tokens in, String optionalWord) {
        in.accept(optionalWord);
        return in.signedNumber();
    }
}

package io.skein.planner.sql.parse;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.RoutineStatement;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER and DROP FUNCTION. */
final class RoutineGrammar {
    private final Tokens in;
    private final List<RoutineStatement.Parameter> parameters = new ArrayList<>();
    private @Nullable TypeName result;
    private boolean returnsSet;
    private boolean strict;
    private RoutineDefinition.Constancy constancy = RoutineDefinition.Constancy.VOLATILE;
    private @Nullable String language;
    private @Nullable String text;
    private boolean standard;
    private @Nullable List<String> searchPath;

    private RoutineGrammar(Tokens in) {
        this.in = in;
    }

    static boolean acceptNoun(Tokens in) {
        return in.acceptEither("function", "routine");
    }

    /** What follows {@code CREATE FUNCTION}. */
    static Definition create(Tokens in, boolean orReplace) {
        return new Definition.OfRoutine(new RoutineGrammar(in).read(orReplace));
    }

    /** What follows {@code DROP FUNCTION}. */
    static Definition drop(Tokens in) {
        boolean ifExists = in.accept("if", "exists");
        return new Definition.OfRoutine(
                new RoutineStatement.Drop(in.list(RoutineGrammar::reference), ifExists, DefinitionGrammar.cascade(in)));
    }

    /** What follows {@code ALTER FUNCTION}. */
    static Definition alter(Tokens in) {
        RoutineStatement.Reference routine = reference(in);
        if (AlterGrammar.acceptOwner(in)) {
            return new Definition.OfRoutine(new RoutineStatement.SetOwner(routine));
        }
        if (in.accept("rename", "to")) {
            return new Definition.OfRoutine(
                    new RoutineStatement.Move(routine, null, in.identifier().name()));
        }
        if (in.accept("set", "schema")) {
            return new Definition.OfRoutine(
                    new RoutineStatement.Move(routine, in.identifier().name(), null));
        }
        throw in.unsupported("changing a function other than by CREATE OR REPLACE");
    }

    static RoutineStatement.Reference reference(Tokens in) {
        return new RoutineStatement.Reference(name(in), in.at("(") ? parameters(in) : null);
    }

    /** Whether the last semicolon of a text stands within {@code BEGIN ATOMIC … END}. */
    static boolean endsInsideBody(List<Token> tokens) {
        int depth = 0;
        for (int at = 0; at + 1 < tokens.size(); at++) {
            Token token = tokens.get(at);
            if ((token.is("begin") && tokens.get(at + 1).is("atomic")) || (depth > 0 && token.is("case"))) {
                depth++;
            } else if (depth > 0 && token.is("end")) {
                depth--;
            }
        }
        return depth > 0;
    }

    private RoutineStatement read(boolean orReplace) {
        WrittenName name = name(in);
        parameters.addAll(parameters(in));
        if (!in.at("returns", "null") && in.accept("returns")) {
            readResult();
        }
        while (!in.atEndOfStatement()) {
            readOption();
        }
        if (language != null && !language.equalsIgnoreCase("sql")) {
            throw SqlError.unsupported("a function in LANGUAGE " + language).at(name.position());
        }
        if (text == null || (language == null && !standard)) {
            throw SqlState.INVALID_FUNCTION_DEFINITION.error(
                    "no %s specified", text == null ? "function body" : "language");
        }
        // The parameters in the body are the function's, and not the statement's.
        in.takeParameterCount();
        return new RoutineStatement.Create(
                name,
                orReplace,
                List.copyOf(parameters),
                result,
                returnsSet,
                new RoutineStatement.Body(text, standard, searchPath),
                new RoutineDefinition.Behaviour(constancy, strict));
    }

    private void readResult() {
        if (in.accept("table")) {
            returnsSet = true;
            parameters.addAll(in.parenthesizedList(column ->
                    new RoutineStatement.Parameter(RoutineDefinition.Mode.TABLE, column.label(), type(column), null)));
        } else {
            returnsSet = in.accept("setof");
            result = type(in);
        }
    }

    private void readOption() {
        RoutineDefinition.Constancy declared = in.acceptOneOf(RoutineDefinition.Constancy.values());
        if (declared != null) {
            constancy = declared;
        } else if (in.accept("language")) {
            language = OptionGrammar.value(in);
        } else if (in.accept("strict") || in.accept("returns", "null", "on", "null", "input")) {
            strict = true;
        } else if (in.accept("as")) {
            text = in.list(rest -> rest.expect(Token.Kind.STRING)).get(0);
        } else if (in.accept("return")) {
            standard = true;
            text = "SELECT " + in.sourced(ExpressionGrammar::expression).text();
        } else if (in.accept("begin", "atomic")) {
            standard = true;
            text = atomicBody();
        } else if (in.accept("set")) {
            readSetting();
        } else if (in.acceptEither("cost", "rows")) {
            in.signedNumber();
        } else if (in.acceptEither("parallel", "security") || in.accept("external", "security")) {
            in.label();
        } else if (!in.accept("called", "on", "null", "input") && !in.accept("not", "leakproof")) {
            in.refuse("a function with this option", "window");
            in.refuse("a function with this option", "support");
            in.refuse("a function with this option", "transform");
            in.expect("leakproof");
        }
    }

    private void readSetting() {
        if (!in.accept("search_path") || !in.acceptEither("=", "to")) {
            throw in.unsupported("a function with a setting other than a given search_path");
        }
        searchPath = Lists.without(in.list(OptionGrammar::value), String::isEmpty);
    }

    private String atomicBody() {
        StringJoiner statements = new StringJoiner("; ");
        while (!in.accept("end")) {
            if (!in.accept(";")) {
                statements.add(
                        in.accept("return")
                                ? "SELECT "
                                        + in.sourced(ExpressionGrammar::expression)
                                                .text()
                                : in.sourced(ModificationGrammar::plannable).text());
                in.expect(";");
            }
        }
        return statements.toString();
    }

    /** A function may have a name, such as {@code left}, that a table may not. */
    private static WrittenName name(Tokens in) {
        return Keywords.isIdentifier(in.peek()) || !Keywords.isFunctionOrTypeName(in.peek())
                ? in.qualifiedName()
                : new WrittenName(null, in.peek().text(), in.next().start());
    }

    private static List<RoutineStatement.Parameter> parameters(Tokens in) {
        return in.accept("(", ")") ? List.of() : in.parenthesizedList(RoutineGrammar::parameter);
    }

    private static RoutineStatement.Parameter parameter(Tokens in) {
        RoutineDefinition.Mode mode = mode(in);
        String name = in.matches(rest -> type(rest) != null && endsParameter(rest)) ? "" : in.label();
        mode = mode == null ? mode(in) : mode;
        TypeName type = type(in);
        return new RoutineStatement.Parameter(
                mode == null ? RoutineDefinition.Mode.IN : mode,
                name,
                type,
                in.acceptEither("default", "=") ? in.sourced(ExpressionGrammar::expression) : null);
    }

    private static RoutineDefinition.@Nullable Mode mode(Tokens in) {
        return in.accept("in", "out")
                ? RoutineDefinition.Mode.INOUT
                : in.at("table") ? null : in.acceptOneOf(RoutineDefinition.Mode.values());
    }

    private static boolean endsParameter(Tokens in) {
        return in.at(",") || in.at(")") || in.at("=") || in.at("default") || in.at("%");
    }

    private static TypeName type(Tokens in) {
        TypeName type = TypeGrammar.type(in);
        in.refuse("%TYPE", "%");
        return type;
    }
}

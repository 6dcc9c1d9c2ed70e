package io.skein.planner.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.syntax.ColumnDefinition;
import io.skein.planner.syntax.Expression;
import io.skein.planner.syntax.Identifier;
import io.skein.planner.syntax.SequenceOptions;
import io.skein.planner.syntax.Sourced;
import io.skein.planner.syntax.TableConstraint;
import io.skein.planner.syntax.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One column's definition, whose clauses may come in any order. */
final class ColumnGrammar {
    private static final Set<String> C_COLLATIONS = Set.of("C", "POSIX", "default", "ucs_basic");

    private final Tokens in;
    private final Identifier name;
    private final List<TableConstraint> constraints = new ArrayList<>();
    private @Nullable Boolean notNull;
    private @Nullable Sourced<Expression> defaultValue;
    private ColumnDefinition.@Nullable Identity identity;

    private ColumnGrammar(Tokens in) {
        this.in = in;
        this.name = in.identifier();
    }

    static ColumnDefinition column(Tokens in) {
        return new ColumnGrammar(in).read();
    }

    /** Skips a COLLATE clause that names the only collation there is. */
    static void collation(Tokens in) {
        if (in.at("collate")) {
            requireSupportedCollation(in.position(), ExpressionGrammar.collation(in));
        }
    }

    private static void requireSupportedCollation(int position, String collation) {
        if (!C_COLLATIONS.contains(collation)) {
            throw SqlError.unsupported("collation \"" + collation + "\"").at(position);
        }
    }

    private ColumnDefinition read() {
        TypeName type = TypeGrammar.type(in);
        while (!in.at(",") && !in.at(")") && !in.atEndOfStatement()) {
            clause(TableElementGrammar.constraintName(in));
        }
        return new ColumnDefinition(
                name, type, Boolean.TRUE.equals(notNull), defaultValue, identity, List.copyOf(constraints));
    }

    private void clause(@Nullable String constraintName) {
        switch (in.peek().syntax()) {
            case "not", "null" -> {
                declareNotNull(in.accept("not"));
                in.expect("null");
            }
            case "default" -> {
                requireNoDefaultYet();
                in.next();
                defaultValue = in.sourced(ExpressionGrammar::defaultValue);
            }
            case "generated" -> {
                requireNoDefaultYet();
                declareNotNull(true);
                identity = identity();
            }
            case "collate" -> collation(in);
            case "check" -> constraints.add(TableElementGrammar.check(in, constraintName));
            case "references" -> constraints.add(TableElementGrammar.references(in, constraintName, List.of(name)));
            default -> constraints.add(TableElementGrammar.key(in, constraintName, name));
        }
    }

    private ColumnDefinition.Identity identity() {
        in.expect("generated");
        boolean always = in.accept("always");
        if (!always) {
            in.expect("by", "default");
        }
        in.refuse("a generated column", "as", "(");
        in.expect("as", "identity");
        return new ColumnDefinition.Identity(
                always, in.at("(") ? in.parenthesized(OptionGrammar::sequenceOptions) : SequenceOptions.NONE);
    }

    private void declareNotNull(boolean declared) {
        if (notNull != null && notNull != declared) {
            throw conflict("conflicting NULL/NOT NULL declarations");
        }
        notNull = declared;
    }

    private void requireNoDefaultYet() {
        if (defaultValue != null || identity != null) {
            throw conflict("more than one default or identity specified");
        }
    }

    private SqlError conflict(String problem) {
        return SqlState.SYNTAX_ERROR
                .error("%s for column \"%s\"", problem, name.name())
                .at(in.position());
    }
}

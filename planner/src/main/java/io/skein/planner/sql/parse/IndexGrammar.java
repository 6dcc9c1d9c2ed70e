package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Sourced;
import java.util.List;
import java.util.StringJoiner;

/** CREATE INDEX, and the keys that partitioning and ON CONFLICT write in the same way. */
final class IndexGrammar {
    private IndexGrammar() {}

    static Definition index(Tokens in, boolean unique) {
        in.accept("concurrently");
        boolean ifNotExists = DefinitionGrammar.ifNotExists(in);
        Identifier name = !ifNotExists && in.at("on") ? null : in.identifier();
        in.expect("on");
        FromItem.Table table = FromGrammar.relation(in);
        String method = in.accept("using") ? in.identifier().name() : "btree";
        return new Definition.CreateIndex(
                name,
                unique,
                ifNotExists,
                table.name(),
                table.only(),
                method,
                in.parenthesizedList(IndexGrammar::key),
                included(in),
                nullsEqual(in),
                OptionGrammar.storageOptions(in),
                in.accept("where") ? in.sourced(ExpressionGrammar::expression) : null);
    }

    static Definition.IndexKey key(Tokens in) {
        Sourced<Expression> expression = in.sourced(ExpressionGrammar::expression);
        StringJoiner options = new StringJoiner(" ");
        String operatorClass = null;
        if (Keywords.isIdentifier(in.peek()) && !in.at("nulls")) {
            operatorClass = in.qualifiedName().name();
            options.add(SqlText.identifier(operatorClass));
            if (in.at("(")) {
                options.add(in.sourced(rest -> rest.parenthesizedList(OptionGrammar::storageOption))
                        .text());
            }
        }
        boolean descending = !in.accept("asc") && in.accept("desc");
        boolean nullsFirst = in.accept("nulls", "first") || (!in.accept("nulls", "last") && descending);
        return new Definition.IndexKey(expression, descending, nullsFirst, operatorClass, options.toString());
    }

    /** A key that must compare as its type does. */
    static Sourced<Expression> plainKey(Tokens in) {
        Definition.IndexKey key = key(in);
        key.requireOwnOrder();
        return key.expression();
    }

    static List<Identifier> included(Tokens in) {
        return in.accept("include") ? in.parenthesizedList(Tokens::identifier) : List.of();
    }

    static boolean nullsEqual(Tokens in) {
        return !in.accept("nulls", "distinct") && in.accept("nulls", "not", "distinct");
    }
}

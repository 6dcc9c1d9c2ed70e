package io.skein.planner.sql.parse;

import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.Sourced;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Views and materialized views. */
final class ViewGrammar {
    /** These only matter to roles, of which there are none. */
    private static final Set<String> SECURITY_OPTIONS = Set.of("security_barrier", "security_invoker");

    private ViewGrammar() {}

    static Definition view(Tokens in, WrittenName name, boolean orReplace) {
        List<Identifier> columns = in.optionalColumns();
        ViewDefinition.CheckOption check = ViewDefinition.CheckOption.NONE;
        for (Option option : OptionGrammar.storageOptions(in)) {
            check = SECURITY_OPTIONS.contains(option.name()) ? check : checkOption(option);
        }
        in.expect("as");
        Sourced<Query> query = in.sourced(QueryGrammar::query);
        if (in.accept("with")) {
            check = !in.accept("cascaded") && in.accept("local")
                    ? ViewDefinition.CheckOption.LOCAL
                    : ViewDefinition.CheckOption.CASCADED;
            in.expect("check", "option");
        }
        return new Definition.CreateView(name, orReplace, columns, query, check);
    }

    /** {@code CREATE RECURSIVE VIEW} is short for a view of a recursive query. */
    static Definition recursiveView(Tokens in, WrittenName name, boolean orReplace) {
        String columns =
                in.sourced(rest -> rest.parenthesizedList(Tokens::identifier)).text();
        in.expect("as");
        String self = SqlText.identifier(name.name());
        String text = "WITH RECURSIVE %s %s AS (%s) SELECT * FROM %s"
                .formatted(self, columns, in.sourced(QueryGrammar::query).text(), self);
        return new Definition.CreateView(
                name,
                orReplace,
                List.of(),
                new Sourced<>(Parser.parseQuery(text), text, 0),
                ViewDefinition.CheckOption.NONE);
    }

    static Definition materializedView(Tokens in) {
        boolean ifNotExists = DefinitionGrammar.ifNotExists(in);
        WrittenName name = in.qualifiedName();
        List<Identifier> columns = in.optionalColumns();
        List<Option> options = OptionGrammar.storageOptions(in);
        in.expect("as");
        return new Definition.CreateMaterializedView(
                name, ifNotExists, columns, options, in.sourced(QueryGrammar::query), DefinitionGrammar.withData(in));
    }

    static Definition refresh(Tokens in) {
        in.expect("refresh", "materialized", "view");
        boolean concurrently = in.accept("concurrently");
        return new Definition.Refresh(in.qualifiedName(), concurrently, DefinitionGrammar.withData(in));
    }

    private static ViewDefinition.CheckOption checkOption(Option option) {
        String value = String.valueOf(option.value()).toUpperCase(Locale.ROOT);
        if (!option.name().equals("check_option") || !(value.equals("LOCAL") || value.equals("CASCADED"))) {
            throw SqlState.INVALID_PARAMETER_VALUE
                    .error("unrecognized parameter \"%s\", or value for it", option.name())
                    .at(option.position());
        }
        return ViewDefinition.CheckOption.valueOf(value);
    }
}

package io.skein.planner.parse;

import io.skein.planner.syntax.Definition;
import io.skein.planner.syntax.Definition.ObjectKind;
import io.skein.planner.syntax.FromItem;
import io.skein.planner.syntax.Identifier;
import io.skein.planner.syntax.Option;
import io.skein.planner.syntax.QualifiedName;
import io.skein.planner.syntax.Query;
import io.skein.planner.syntax.SortKey;
import io.skein.planner.syntax.Sourced;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** CREATE, DROP and TRUNCATE. What stands between a table's parentheses is {@link TableElementGrammar}'s. */
final class DefinitionGrammar {
    private static final Set<String> TEMPORARY = Keywords.words("temp temporary global local");
    private static final Set<String> UNSUPPORTED_OBJECTS = Keywords.words("""
            access aggregate cast collation constraint conversion database default domain event extension foreign
            function group language materialized operator owned policy procedure publication recursive role routine
            rule server statistics system tablespace text transform trigger type user""");

    private DefinitionGrammar() {}

    static Definition create(Tokens in) {
        in.expect("create");
        boolean orReplace = in.accept("or", "replace");
        if (in.peek().isAnyOf(TEMPORARY)) {
            throw in.unsupported("CREATE TEMPORARY");
        }
        // UNLOGGED only permits losing data in a crash, and a logged table keeps that promise too.
        in.accept("unlogged");
        boolean unique = in.accept("unique");
        if (unique && !in.at("index")) {
            throw in.syntaxError();
        }
        if (orReplace && !in.at("view") && !in.peek().isAnyOf(UNSUPPORTED_OBJECTS)) {
            throw in.syntaxError();
        }
        return switch (objectKind(in, "CREATE")) {
            case TABLE -> table(in);
            case VIEW -> view(in, orReplace);
            case INDEX -> index(in, unique);
            case SEQUENCE -> sequence(in);
            case SCHEMA -> schema(in);
        };
    }

    static ObjectKind objectKind(Tokens in, String verb) {
        if (in.peek().isAnyOf(UNSUPPORTED_OBJECTS)) {
            String object =
                    in.at("materialized") ? "materialized view" : in.peek().text();
            throw in.unsupported(verb + " " + object.toUpperCase(Locale.ROOT));
        }
        return in.expectOneOf(ObjectKind.values());
    }

    static Definition drop(Tokens in) {
        in.expect("drop");
        ObjectKind kind = objectKind(in, "DROP");
        if (kind == ObjectKind.INDEX) {
            in.accept("concurrently");
        }
        boolean ifExists = in.accept("if", "exists");
        return new Definition.Drop(kind, in.list(Tokens::qualifiedName), ifExists, cascade(in));
    }

    static Definition truncate(Tokens in) {
        in.expect("truncate");
        in.accept("table");
        List<FromItem.Table> tables = in.list(FromGrammar::relation);
        boolean restartIdentity = !in.accept("continue", "identity") && in.accept("restart", "identity");
        return new Definition.Truncate(tables, restartIdentity, cascade(in));
    }

    static boolean cascade(Tokens in) {
        return !in.accept("restrict") && in.accept("cascade");
    }

    static boolean ifNotExists(Tokens in) {
        return in.accept("if", "not", "exists");
    }

    private static Definition table(Tokens in) {
        boolean ifNotExists = ifNotExists(in);
        QualifiedName name = in.qualifiedName();
        if (in.accept("partition", "of")) {
            return PartitionGrammar.partition(in, name, ifNotExists);
        }
        in.refuse("a typed table", "of");
        boolean namesOnly =
                in.peek(1).isName() && (in.peek(2).is(",") || in.peek(2).is(")"));
        if (in.at("(") && !namesOnly) {
            return TableElementGrammar.table(in, name, ifNotExists);
        }
        List<Identifier> columns = in.optionalColumns();
        List<Option> options = OptionGrammar.storageOptions(in);
        in.expect("as");
        Query query = QueryGrammar.query(in);
        boolean withData = in.accept("with", "data") || !in.accept("with", "no", "data");
        return new Definition.CreateTableAs(name, ifNotExists, columns, options, query, withData);
    }

    private static Definition view(Tokens in, boolean orReplace) {
        QualifiedName name = in.qualifiedName();
        List<Identifier> columns = in.optionalColumns();
        in.refuse("a view with options", "with");
        in.expect("as");
        Sourced<Query> query = in.sourced(QueryGrammar::query);
        in.refuse("WITH CHECK OPTION", "with");
        return new Definition.CreateView(name, orReplace, columns, query);
    }

    private static Definition index(Tokens in, boolean unique) {
        in.accept("concurrently");
        boolean ifNotExists = ifNotExists(in);
        Identifier name = !ifNotExists && in.at("on") ? null : in.identifier();
        in.expect("on");
        QualifiedName table = FromGrammar.relation(in).name();
        if (in.accept("using") && !in.accept("btree")) {
            throw in.unsupported("index method " + in.peek().text());
        }
        List<SortKey> keys = in.parenthesizedList(DefinitionGrammar::indexKey);
        TableElementGrammar.distinctNulls(in);
        in.refuse("INCLUDE", "include");
        List<Option> options = OptionGrammar.storageOptions(in);
        in.refuse("a partial index", "where");
        return new Definition.CreateIndex(name, unique, ifNotExists, table, keys, options);
    }

    private static SortKey indexKey(Tokens in) {
        SortKey key = QueryGrammar.sortKey(in);
        if (Keywords.isIdentifier(in.peek())) {
            throw in.unsupported("an operator class");
        }
        return key;
    }

    private static Definition sequence(Tokens in) {
        boolean ifNotExists = ifNotExists(in);
        return new Definition.CreateSequence(in.qualifiedName(), ifNotExists, OptionGrammar.sequenceOptions(in));
    }

    private static Definition schema(Tokens in) {
        boolean ifNotExists = ifNotExists(in);
        in.refuse("AUTHORIZATION", "authorization");
        Identifier name = in.identifier();
        in.refuse("AUTHORIZATION", "authorization");
        in.refuse("CREATE SCHEMA with elements", "create");
        return new Definition.CreateSchema(name, ifNotExists);
    }
}

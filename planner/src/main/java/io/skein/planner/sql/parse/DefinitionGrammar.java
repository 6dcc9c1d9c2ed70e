package io.skein.planner.sql.parse;

import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/** CREATE, DROP and TRUNCATE. What stands between a table's parentheses is {@link TableElementGrammar}'s. */
final class DefinitionGrammar {
    private static final Set<String> TEMPORARY = Keywords.words("temp temporary");
    private static final Set<String> UNSUPPORTED_OBJECTS = Keywords.words("""
            access aggregate cast collation constraint conversion database default event foreign
            group language large operator owned policy procedure publication role
            rule server statistics system tablespace text transform trigger user""");

    private DefinitionGrammar() {}

    static Definition create(Tokens in) {
        in.expect("create");
        boolean orReplace = in.accept("or", "replace");
        boolean temporary = temporary(in);
        // UNLOGGED only permits losing data in a crash, and a logged table keeps that promise too.
        in.accept("unlogged");
        boolean unique = in.accept("unique");
        if (unique && !in.at("index")) {
            throw in.syntaxError();
        }
        if (in.accept("function")) {
            return RoutineGrammar.create(in, orReplace);
        }
        if (in.accept("cast")) {
            return UserTypeGrammar.createCast(in);
        }
        if (in.accept("recursive", "view")) {
            return ViewGrammar.recursiveView(in, newName(in, temporary), orReplace);
        }
        if (orReplace && !in.at("view") && !in.peek().isAnyOf(UNSUPPORTED_OBJECTS)) {
            throw in.syntaxError();
        }
        if (temporary
                && (in.at("index") || in.at("schema") || in.at("type") || in.at("domain") || in.at("materialized"))) {
            throw in.syntaxError();
        }
        return switch (objectKind(in, "CREATE")) {
            case TABLE -> table(in, temporary);
            case VIEW -> ViewGrammar.view(in, newName(in, temporary), orReplace);
            case MATERIALIZED_VIEW -> ViewGrammar.materializedView(in);
            case EXTENSION -> extension(in);
            case INDEX -> IndexGrammar.index(in, unique);
            case SEQUENCE -> sequence(in, temporary);
            case SCHEMA -> schema(in);
            case TYPE -> UserTypeGrammar.createType(in);
            case DOMAIN -> UserTypeGrammar.createDomain(in);
        };
    }

    static ObjectKind objectKind(Tokens in, String verb) {
        if (in.peek().isAnyOf(UNSUPPORTED_OBJECTS)) {
            throw in.unsupported(verb + " " + in.peek().text().toUpperCase(Locale.ROOT));
        }
        return in.expectOneOf(ObjectKind.values());
    }

    static Definition drop(Tokens in) {
        in.expect("drop");
        if (RoutineGrammar.acceptNoun(in)) {
            return RoutineGrammar.drop(in);
        }
        if (in.accept("cast")) {
            return UserTypeGrammar.dropCast(in);
        }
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

    static boolean withData(Tokens in) {
        return in.accept("with", "data") || !in.accept("with", "no", "data");
    }

    /** The INTO clause of a SELECT. */
    static WrittenName into(Tokens in) {
        in.expect("into");
        boolean temporary = in.peek(1).isName() && !in.peek(1).is("from") && temporary(in);
        in.accept("unlogged");
        in.accept("table");
        return newName(in, temporary);
    }

    /** GLOBAL and LOCAL are the standard's words, and mean nothing more. */
    private static boolean temporary(Tokens in) {
        if ((in.at("global") || in.at("local")) && in.peek(1).isAnyOf(TEMPORARY)) {
            in.next();
        }
        return in.accept("temp") || in.accept("temporary");
    }

    /** The name of a new relation. That of a temporary one says so by its schema. */
    private static WrittenName newName(Tokens in, boolean temporary) {
        WrittenName name = in.qualifiedName();
        if (temporary && name.schema() != null && !name.isTemporary()) {
            throw SqlState.INVALID_TABLE_DEFINITION
                    .error("cannot create temporary relation in non-temporary schema")
                    .at(name.position());
        }
        return temporary ? name.asTemporary() : name;
    }

    /** Reads {@code ON COMMIT}, if it comes next, and returns what adds it to the creation of a table. */
    private static UnaryOperator<Definition> onCommit(Tokens in, WrittenName table) {
        if (!in.accept("on", "commit")) {
            return UnaryOperator.identity();
        }
        if (!table.isTemporary()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error("ON COMMIT can only be used on temporary tables");
        }
        if (in.accept("preserve", "rows")) {
            return UnaryOperator.identity();
        }
        boolean empties = in.accept("delete", "rows");
        if (!empties) {
            in.expect("drop");
        }
        return creation -> new Definition.OnCommit(
                creation, table, empties ? Definition.CommitAction.DELETE_ROWS : Definition.CommitAction.DROP);
    }

    private static Definition table(Tokens in, boolean temporary) {
        boolean ifNotExists = ifNotExists(in);
        WrittenName name = newName(in, temporary);
        if (in.accept("partition", "of")) {
            Definition partition = PartitionGrammar.partition(in, name, ifNotExists);
            return onCommit(in, name).apply(partition);
        }
        in.refuse("a typed table", "of");
        boolean namesOnly =
                in.peek(1).isName() && (in.peek(2).is(",") || in.peek(2).is(")"));
        if (in.at("(") && !namesOnly) {
            Definition table = TableElementGrammar.table(in, name, ifNotExists);
            return onCommit(in, name).apply(table);
        }
        List<Identifier> columns = in.optionalColumns();
        List<Option> options = OptionGrammar.storageOptions(in);
        UnaryOperator<Definition> onCommit = onCommit(in, name);
        in.expect("as");
        in.refuse("CREATE TABLE AS EXECUTE", "execute");
        Query query = QueryGrammar.query(in);
        boolean withData = withData(in);
        return onCommit.apply(new Definition.CreateTableAs(name, ifNotExists, columns, options, query, withData));
    }

    private static Definition extension(Tokens in) {
        boolean ifNotExists = ifNotExists(in);
        String name = in.identifier().name();
        String schema = null;
        in.accept("with");
        while (!in.atEndOfStatement()) {
            if (in.accept("schema")) {
                schema = in.identifier().name();
            } else if (in.accept("version")) {
                OptionGrammar.value(in);
            } else {
                in.expect("cascade");
            }
        }
        return new Definition.CreateExtension(name, ifNotExists, schema);
    }

    private static Definition sequence(Tokens in, boolean temporary) {
        boolean ifNotExists = ifNotExists(in);
        return new Definition.CreateSequence(newName(in, temporary), ifNotExists, OptionGrammar.sequenceOptions(in));
    }

    private static Definition schema(Tokens in) {
        boolean ifNotExists = ifNotExists(in);
        in.accept("authorization");
        Identifier name = in.identifier();
        if (in.accept("authorization")) {
            in.label();
        }
        List<Definition> elements = new ArrayList<>();
        while (in.at("create")) {
            elements.add(create(in));
        }
        return new Definition.CreateSchema(name, ifNotExists, List.copyOf(elements));
    }
}

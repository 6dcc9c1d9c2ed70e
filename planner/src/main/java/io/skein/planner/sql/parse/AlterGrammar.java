package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.Statement;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** ALTER. */
final class AlterGrammar {
    private static final Set<String> UNSUPPORTED_ACTIONS = Keywords.words("""
            add alter cluster disable drop enable force inherit no not of rename replica reset restart set
            update depends""");

    private static final Set<String> IDENTITY_OPTIONS =
            Keywords.words("generated increment minvalue maxvalue start cache cycle no");

    private AlterGrammar() {}

    static Statement alter(Tokens in) {
        in.expect("alter");
        if (in.accept("default", "privileges")) {
            return CommandGrammar.ofRoles(in, "ALTER DEFAULT PRIVILEGES");
        }
        if (RoutineGrammar.acceptNoun(in)) {
            return RoutineGrammar.alter(in);
        }
        ObjectKind kind = DefinitionGrammar.objectKind(in, "ALTER");
        boolean ifExists = !kind.isType() && in.accept("if", "exists");
        FromItem.Table relation = FromGrammar.relation(in);
        WrittenName name = relation.name();
        if (in.accept("rename", "to")) {
            return new Definition.Rename(kind, name, ifExists, in.identifier());
        }
        if (kind != ObjectKind.INDEX && kind != ObjectKind.SCHEMA && in.accept("set", "schema")) {
            return new Definition.SetSchema(kind, name, ifExists, in.identifier());
        }
        if (kind == ObjectKind.INDEX && in.accept("attach", "partition")) {
            return new Definition.AttachIndex(name, in.qualifiedName());
        }
        if ((kind == ObjectKind.VIEW || kind == ObjectKind.MATERIALIZED_VIEW) && in.accept("rename")) {
            return new Definition.AlterTable(name, ifExists, false, List.of(rename(in)));
        }
        if (kind != ObjectKind.TABLE && acceptOwner(in)) {
            return new Definition.SetOwner(kind, name, ifExists);
        }
        return switch (kind) {
            case TABLE ->
                new Definition.AlterTable(
                        name,
                        ifExists,
                        relation.only(),
                        in.accept("rename") ? List.of(rename(in)) : in.list(AlterGrammar::alteration));
            case SEQUENCE -> new Definition.AlterSequence(name, ifExists, OptionGrammar.sequenceOptions(in));
            case TYPE -> new Definition.AlterType(kind, name, UserTypeGrammar.alterType(in));
            case DOMAIN -> new Definition.AlterType(kind, name, List.of(UserTypeGrammar.alterDomain(in)));
            case VIEW, MATERIALIZED_VIEW, INDEX, SCHEMA, EXTENSION ->
                throw unsupportedAction(in, "ALTER " + kind.name().replace('_', ' '));
        };
    }

    static boolean acceptOwner(Tokens in) {
        boolean found = in.accept("owner", "to");
        if (found) {
            in.label();
        }
        return found;
    }

    /** Passes over an action that changes no answer, and has no counterpart here. */
    private static boolean acceptTuning(Tokens in) {
        if (in.accept("cluster", "on")
                || in.accept("replica", "identity", "using", "index")
                || in.accept("replica", "identity")) {
            in.label();
            return true;
        }
        return in.accept("set", "without", "cluster")
                || in.accept("set", "without", "oids")
                || in.accept("set", "logged")
                || in.accept("set", "unlogged")
                || in.accept("set", "tablespace", "pg_default")
                || in.accept("disable", "row", "level", "security")
                || in.accept("no", "force", "row", "level", "security");
    }

    private static Alteration rename(Tokens in) {
        boolean constraint = !in.accept("column") && in.accept("constraint");
        Identifier name = in.identifier();
        in.expect("to");
        return constraint
                ? new Alteration.RenameConstraint(name, in.identifier())
                : new Alteration.RenameColumn(name, in.identifier());
    }

    private static Alteration alteration(Tokens in) {
        if (acceptOwner(in)) {
            return new Alteration.SetOwner();
        }
        if (acceptTuning(in)) {
            return new Alteration.Tuning(null);
        }
        if (in.accept("validate", "constraint")) {
            return new Alteration.ValidateConstraint(in.identifier());
        }
        if (in.accept("alter", "constraint")) {
            if (in.peek(1).is("inherit") || in.peek(1).is("no")) {
                throw SqlError.unsupported("ALTER CONSTRAINT ... INHERIT");
            }
            return new Alteration.SetDeferral(
                    in.identifier(), TableElementGrammar.attributes(in).deferral());
        }
        in.refuse("row-level security", "enable", "row");
        in.refuse("row-level security", "force", "row");
        if (in.accept("attach", "partition")) {
            return new Alteration.Attach(in.qualifiedName(), PartitionGrammar.bound(in));
        }
        if (in.accept("detach", "partition")) {
            Alteration detach = new Alteration.Detach(in.qualifiedName());
            // Readers never wait for it, which is what CONCURRENTLY asks for.
            in.accept("concurrently");
            return detach;
        }
        if (in.accept("add")) {
            return add(in);
        }
        if (in.accept("drop")) {
            return drop(in);
        }
        if (in.accept("alter")) {

            in.accept("column");
            return alterColumn(in, in.identifier());
        }
        if (in.at("set", "(") || in.at("reset", "(")) {
            boolean reset = in.next().is("reset");
            return new Alteration.SetOptions(in.parenthesizedList(OptionGrammar::storageOption), reset);
        }
        throw unsupportedAction(in, "ALTER TABLE");
    }

    private static Alteration add(Tokens in) {
        if (TableElementGrammar.atConstraint(in)) {
            return new Alteration.AddConstraint(TableElementGrammar.constraint(in));
        }
        in.accept("column");
        boolean ifNotExists = DefinitionGrammar.ifNotExists(in);
        return new Alteration.AddColumn(ColumnGrammar.column(in), ifNotExists);
    }

    private static Alteration drop(Tokens in) {
        boolean constraint = !in.accept("column") && in.accept("constraint");
        boolean ifExists = in.accept("if", "exists");
        Identifier name = in.identifier();
        boolean cascade = DefinitionGrammar.cascade(in);
        return constraint
                ? new Alteration.DropConstraint(name, ifExists, cascade)
                : new Alteration.DropColumn(name, ifExists, cascade);
    }

    private static Alteration alterColumn(Tokens in, Identifier column) {
        if (in.accept("set", "default")) {
            return new Alteration.SetDefault(column, in.sourced(ExpressionGrammar::expression));
        }
        if (in.accept("drop", "default")) {
            return new Alteration.SetDefault(column, null);
        }
        if (in.accept("set", "expression", "as")) {
            return new Alteration.SetExpression(
                    column, in.parenthesized(inside -> inside.sourced(ExpressionGrammar::expression)), false);
        }
        if (in.accept("drop", "expression")) {
            return new Alteration.SetExpression(column, null, in.accept("if", "exists"));
        }
        if (in.accept("set", "statistics") || in.accept("set", "storage") || in.accept("set", "compression")) {
            OptionGrammar.value(in);
            return new Alteration.Tuning(column);
        }
        if (in.at("set", "(") || in.at("reset", "(")) {
            in.next();
            in.parenthesizedList(OptionGrammar::storageOption);
            return new Alteration.Tuning(column);
        }
        if (in.accept("set", "not", "null")) {
            return new Alteration.SetNotNull(column, true);
        }
        if (in.accept("drop", "not", "null")) {
            return new Alteration.SetNotNull(column, false);
        }
        if (in.accept("type") || in.accept("set", "data", "type")) {
            TypeName type = TypeGrammar.type(in);
            return new Alteration.SetType(
                    column, type, ColumnGrammar.collation(in), ExpressionGrammar.after(in, "using"));
        }
        return alterIdentity(in, column);
    }

    private static Alteration alterIdentity(Tokens in, Identifier column) {
        if (in.accept("add")) {
            return new Alteration.AddIdentity(column, ColumnGrammar.identity(in));
        }
        if (in.accept("drop", "identity")) {
            return new Alteration.DropIdentity(column, in.accept("if", "exists"));
        }
        Boolean always = null;
        List<Option> options = new ArrayList<>();
        while (in.at("restart") || (in.at("set") && in.peek(1).isAnyOf(IDENTITY_OPTIONS))) {
            in.accept("set");
            if (in.at("generated")) {
                always = ColumnGrammar.generatedAlways(in);
            } else {
                options.add(OptionGrammar.sequenceOption(in));
            }
        }
        if (always == null && options.isEmpty()) {
            throw unsupportedAction(in, "ALTER COLUMN");
        }
        return new Alteration.SetIdentity(column, always, List.copyOf(options));
    }

    private static SqlError unsupportedAction(Tokens in, String statement) {
        return in.peek().isAnyOf(UNSUPPORTED_ACTIONS)
                ? in.unsupported((statement + " ... " + in.peek().text() + " "
                                + in.peek(1).syntax())
                        .strip()
                        .toUpperCase(Locale.ROOT))
                : in.syntaxError();
    }
}

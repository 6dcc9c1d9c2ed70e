package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.user.EnumCast;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.TypeAlteration;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What follows the name in CREATE and ALTER of a type or a domain. */
final class UserTypeGrammar {
    private UserTypeGrammar() {}

    static Definition createType(Tokens in) {
        WrittenName name = in.qualifiedName();
        if (!in.accept("as")) {
            throw in.at("(") || in.atEndOfStatement() ? in.unsupported("CREATE TYPE of a base type") : in.syntaxError();
        }
        in.refuse("CREATE TYPE AS RANGE", "range");
        return in.accept("enum")
                ? new Definition.CreateEnum(name, possiblyEmptyList(in, UserTypeGrammar::label))
                : new Definition.CreateComposite(name, possiblyEmptyList(in, UserTypeGrammar::attribute));
    }

    static Definition createDomain(Tokens in) {
        WrittenName name = in.qualifiedName();
        in.accept("as");
        TypeName base = TypeGrammar.type(in);
        Collation collation = null;
        List<TypeAlteration.OfDomain> clauses = new ArrayList<>();
        while (!in.atEndOfStatement()) {
            if (collation == null && in.at("collate")) {
                collation = ColumnGrammar.collation(in);
            } else {
                clauses.add(domainClause(in, clauses));
            }
        }
        return new Definition.CreateDomain(name, base, collation, List.copyOf(clauses));
    }

    static List<TypeAlteration> alterType(Tokens in) {
        if (in.accept("add", "value")) {
            boolean ifNotExists = DefinitionGrammar.ifNotExists(in);
            String label = label(in);
            boolean before = in.accept("before");
            String neighbour = before || in.accept("after") ? label(in) : null;
            return List.of(new TypeAlteration.AddValue(label, ifNotExists, neighbour, before));
        }
        if (in.accept("rename", "value")) {
            String label = label(in);
            in.expect("to");
            return List.of(new TypeAlteration.RenameValue(label, label(in)));
        }
        if (in.accept("rename", "attribute")) {
            Identifier name = in.identifier();
            in.expect("to");
            TypeAlteration rename = new TypeAlteration.RenameAttribute(name, in.identifier());
            DefinitionGrammar.cascade(in);
            return List.of(rename);
        }
        in.refuse("dropping a value of an enum", "drop", "value");
        in.refuse("ALTER TYPE ... SET", "set", "(");
        return in.list(UserTypeGrammar::alterAttribute);
    }

    static TypeAlteration alterDomain(Tokens in) {
        if (in.accept("set", "default")) {
            return new TypeAlteration.SetDefault(in.sourced(ExpressionGrammar::expression));
        }
        if (in.accept("drop", "default")) {
            return new TypeAlteration.SetDefault(null);
        }
        if (in.accept("set", "not", "null")) {
            return new TypeAlteration.AddNotNull(null);
        }
        if (in.accept("drop", "not", "null")) {
            return new TypeAlteration.DropNotNull();
        }
        if (in.accept("drop", "constraint")) {
            boolean ifExists = in.accept("if", "exists");
            String name = in.identifier().name();
            DefinitionGrammar.cascade(in);
            return new TypeAlteration.DropConstraint(name, ifExists);
        }
        if (in.accept("rename", "constraint")) {
            String name = in.identifier().name();
            in.expect("to");
            return new TypeAlteration.RenameConstraint(name, in.identifier().name());
        }
        if (in.accept("validate", "constraint")) {
            return new TypeAlteration.ValidateConstraint(in.identifier().name());
        }
        in.expect("add");
        String name = TableElementGrammar.constraintName(in);
        return in.accept("not", "null")
                ? new TypeAlteration.AddNotNull(name)
                : new TypeAlteration.AddCheck(name, TableElementGrammar.checkCondition(in), !in.accept("not", "valid"));
    }

    private static TypeAlteration.OfDomain domainClause(Tokens in, List<TypeAlteration.OfDomain> earlier) {
        String name = TableElementGrammar.constraintName(in);
        if (in.accept("default")) {
            requireNone(in, earlier, TypeAlteration.SetDefault.class, "multiple default expressions");
            return new TypeAlteration.SetDefault(in.sourced(ExpressionGrammar::defaultValue));
        }
        if (in.accept("not", "null")) {
            requireNone(in, earlier, TypeAlteration.DropNotNull.class, "conflicting NULL/NOT NULL constraints");
            return new TypeAlteration.AddNotNull(name);
        }
        if (in.accept("null")) {
            requireNone(in, earlier, TypeAlteration.AddNotNull.class, "conflicting NULL/NOT NULL constraints");
            return new TypeAlteration.DropNotNull();
        }
        in.refuse("GENERATED for a domain", "generated");
        in.refuse("a deferrable constraint", "deferrable");
        return new TypeAlteration.AddCheck(name, TableElementGrammar.checkCondition(in), true);
    }

    private static void requireNone(Tokens in, List<?> clauses, Class<?> kind, String problem) {
        if (clauses.stream().anyMatch(kind::isInstance)) {
            throw SqlState.SYNTAX_ERROR.error("%s", problem).at(in.position());
        }
    }

    /** CASCADE passes a change on to typed tables, which Skein lacks, so it matters only to what a drop takes along. */
    private static TypeAlteration alterAttribute(Tokens in) {
        TypeAlteration change;
        if (in.accept("drop", "attribute")) {
            boolean ifExists = in.accept("if", "exists");
            change = new TypeAlteration.DropAttribute(in.identifier(), ifExists);
        } else if (in.accept("add", "attribute")) {
            change = new TypeAlteration.AddAttribute(attribute(in));
        } else {
            in.expect("alter", "attribute");
            Identifier name = in.identifier();
            in.accept("set", "data");
            in.expect("type");
            change = new TypeAlteration.RetypeAttribute(attribute(in, name));
        }
        DefinitionGrammar.cascade(in);
        return change;
    }

    private static Definition.Attribute attribute(Tokens in) {
        return attribute(in, in.identifier());
    }

    private static Definition.Attribute attribute(Tokens in, Identifier name) {
        return new Definition.Attribute(name, TypeGrammar.type(in), ColumnGrammar.collation(in));
    }

    private static String label(Tokens in) {
        return in.expect(Token.Kind.STRING);
    }

    private static <T> List<T> possiblyEmptyList(Tokens in, Function<Tokens, T> rule) {
        return in.accept("(", ")") ? List.of() : in.parenthesizedList(rule);
    }

    static Definition createCast(Tokens in) {
        List<TypeName> types = castTypes(in);
        if (!in.accept("with", "inout")) {
            throw SqlError.unsupported("CREATE CAST other than WITH INOUT");
        }
        EnumCast.Use use = in.accept("as", "implicit")
                ? EnumCast.Use.IMPLICIT
                : in.accept("as", "assignment") ? EnumCast.Use.ASSIGNMENT : EnumCast.Use.EXPLICIT;
        return new Definition.CreateCast(types.get(0), types.get(1), use);
    }

    static Definition dropCast(Tokens in) {
        boolean ifExists = in.accept("if", "exists");
        List<TypeName> types = castTypes(in);
        DefinitionGrammar.cascade(in);
        return new Definition.DropCast(types.get(0), types.get(1), ifExists);
    }

    private static List<TypeName> castTypes(Tokens in) {
        in.expect("(");
        TypeName from = TypeGrammar.type(in);
        in.expect("as");
        TypeName to = TypeGrammar.type(in);
        in.expect(")");
        return List.of(from, to);
    }
}

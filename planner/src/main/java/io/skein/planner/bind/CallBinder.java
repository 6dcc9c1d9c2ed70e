package io.skein.planner.bind;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ExtensionDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.function.WindowFunction;
import io.skein.core.function.json.JsonRows;
import io.skein.core.function.registry.Functions;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.function.row.PackedRows;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.DomainType;
import io.skein.core.vector.Bytes;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.bind.typing.VariadicArray;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Binds a call by name, whichever kind of function it turns out to mean. */
final class CallBinder {
    private static final Set<String> CLOCKS =
            Set.of("current_time", "current_timestamp", "localtime", "localtimestamp");

    private static final Set<String> SYNTAX = Set.of("coalesce", "grouping", "merge_action", "nullif", "pg_typeof");

    private final Scope scope;

    /** A call's function, and the arguments as it takes them. */
    record Resolved(SqlFunction function, List<Expr> operands, SqlType type) {}

    /** A call's arguments, each of them bound. */
    record Arguments<T>(List<T> positional, Map<String, T> named) {
        static <T> Arguments<T> of(Expression.Call call, Function<Expression, T> binder) {
            List<T> positional = new ArrayList<>();
            Map<String, T> named = new LinkedHashMap<>();
            for (Expression argument : call.arguments()) {
                if (argument instanceof Expression.NamedArgument labelled) {
                    if (named.put(labelled.name(), binder.apply(labelled.value())) != null) {
                        throw SqlState.SYNTAX_ERROR.error("argument name \"%s\" used more than once", labelled.name());
                    }
                } else if (named.isEmpty()) {
                    positional.add(binder.apply(argument));
                } else {
                    throw SqlState.SYNTAX_ERROR.error("positional argument cannot follow named argument");
                }
            }
            return new Arguments<>(positional, named);
        }
    }

    CallBinder(Scope scope) {
        this.scope = scope;
    }

    static boolean isSyntax(String name) {
        return SYNTAX.contains(name)
                || BuiltinTypes.WITH_KINDS.stream()
                        .anyMatch(type -> type.catalogName().equals(name))
                || name.equals("array");
    }

    Expr bind(Expression.Call call) {
        Expr special = special(call);
        if (special != null) {
            return special;
        }
        if (HypotheticalRank.isCalledBy(call)) {
            return new HypotheticalRank(call).bind(scope);
        }
        Resolved own = routine(call);
        if (own != null) {
            return apply(call, own);
        }
        List<Expr> arguments = arguments(call);
        Expr field = isPlain(call) && call.name().schema() == null && arguments.size() == 1
                ? FieldBinder.field(arguments.get(0), call.name().name())
                : null;
        return field != null && !takes(call.name().name(), arguments.get(0))
                ? field
                : apply(call, resolve(call, arguments));
    }

    /** {@code (value).name} as a call; null if no function of the name takes the value. */
    @Nullable
    Expr onValue(String name, Expression written, Expr value) {
        Expression.Call call = Expression.Call.of(name, List.of(written), written.position());
        return takes(name, value) ? apply(call, resolve(call, List.of(value))) : null;
    }

    private static boolean takes(String name, Expr argument) {
        return Overloads.exists(name, List.of(argument.type()));
    }

    private static boolean isPlain(Expression.Call call) {
        return call.over() == null && call.aggregation().equals(Expression.Aggregation.NONE);
    }

    private Expr apply(Expression.Call call, Resolved resolved) {
        SqlFunction function = resolved.function();
        if (call.over() != null) {
            return new WindowBinder(scope).bind(call, call.over(), resolved);
        }
        if (function instanceof AggregateFunction aggregate) {
            return new AggregateBinder(scope).bind(call, aggregate, resolved);
        }
        if (function instanceof WindowFunction) {
            throw SqlState.WRONG_OBJECT_TYPE.error("window function %s requires an OVER clause", call.name());
        }
        if (!call.aggregation().equals(Expression.Aggregation.NONE)) {
            throw SqlState.WRONG_OBJECT_TYPE.error("%s is not an aggregate function", call.name());
        }
        RoutineDefinition routine = RoutineCall.routineOf(function);
        Expr inlined = routine == null || routine.returnsSet()
                ? null
                : new RoutineBody(scope, routine, resolved.operands())
                        .asExpression(resolved.operands(), resolved.type());
        if (inlined != null) {
            return inlined;
        }
        Expr value = function instanceof TableFunction table
                ? setReturning(table, resolved)
                : new Expr.Call((ScalarFunction) function, resolved.operands(), resolved.type());
        return JsonRows.fillsRows(call.name().name()) ? scope.coercions().enforceDomains(value, value.type()) : value;
    }

    Expr scalar(String name, List<Expr> arguments) {
        return scalar(Overloads.function(name, Variables.typesOf(arguments)), arguments);
    }

    Expr scalar(Overload overload, List<Expr> arguments) {
        return new Expr.Call(
                (ScalarFunction) overload.function(),
                overload.operands(arguments, scope.coercions()),
                overload.resultType());
    }

    /** The calls that are syntax rather than functions; null for any other. */
    private @Nullable Expr special(Expression.Call call) {
        String name = call.name().name();
        List<Expression> arguments = call.arguments();
        if (name.equals("merge_action") && arguments.isEmpty()) {
            return mergeAction(scope);
        }
        if (!isPlain(call) || arguments.isEmpty()) {
            return null;
        }
        if (CLOCKS.contains(name)
                && arguments.get(0) instanceof Expression.Literal precision
                && Literals.of(precision).type().equals(BuiltinTypes.INTEGER)) {
            Expr now = scalar(name, List.of());
            List<Integer> digits = List.of(Integer.valueOf(precision.text()));
            return scope.coercions().cast(now, TypeNames.resolve(now.type().catalogName(), digits));
        }
        return switch (name) {
            case "coalesce" -> new ConditionalBinder(scope).coalesce(scope.bind(arguments));
            case "grouping" -> new AggregateBinder(scope).grouping(scope.bind(arguments));
            case "greatest", "least" -> extreme(name, scope.bind(arguments));
            case "nullif" ->
                arguments.size() == 2
                        ? new ConditionalBinder(scope)
                                .nullIf(scope.bind(arguments.get(0)), scope.bind(arguments.get(1)))
                        : null;
            case "pg_typeof" -> arguments.size() == 1 ? typeOf(scope.bind(arguments.get(0))) : null;
            default -> arguments.size() == 1 ? conversion(call.name(), arguments.get(0)) : null;
        };
    }

    private static Expr mergeAction(@Nullable Scope place) {
        if (place == null) {
            throw SqlState.SYNTAX_ERROR.error(
                    "MERGE_ACTION() can only be used in the RETURNING list of a MERGE command");
        }
        Expr action = place.level().mergeAction();
        return action != null ? action : mergeAction(place.outer());
    }

    /** The name is known now, but the value is still evaluated for the sake of its errors and effects. */
    private Expr typeOf(Expr value) {
        Expr name = new Expr.Constant(
                ObjectNameType.datum(value.type().oid(), scope.namespace().nameOf(value.type())),
                ObjectNameType.REGTYPE);
        return Variables.mayFail(value)
                ? new Expr.Case(List.of(new Expr.IsNull(value), name, name), name.type())
                : name;
    }

    private Expr extreme(String name, List<Expr> arguments) {
        String construct = name.toUpperCase(Locale.ROOT);
        SqlType type = CommonTypes.of(Variables.typesOf(arguments), construct);
        Comparisons.requireOrdered(type);
        return Operands.relabel(scalar(name, scope.coercions().unify(arguments, type, construct)), type);
    }

    /** A type's name casts its argument, as in {@code date(now())}, unless a function of one argument has that name. */
    private @Nullable Expr conversion(WrittenName written, Expression argument) {
        String name = written.name();
        if (Functions.named(name).isEmpty()
                && scope.context().externals().functions(name).isEmpty()
                && scope.namespace().isScalarUserType(written)) {
            TypeName type = new TypeName(written.schema(), name, List.of(), false, null, written.position());
            return scope.bind(new Expression.Cast(argument, type, written.position()));
        }
        for (SqlType type : TypeLibrary.types()) {
            if (type.catalogName().equals(name)
                    && type.kind() != TypeKind.UNKNOWN
                    && Functions.named(name).stream()
                            .noneMatch(function ->
                                    function.signature().parameters().size() == 1)) {
                Expr value = scope.bind(argument);
                // As in PostgreSQL, text(row) is no cast, since it is more likely to mean a field.
                return RowType.of(value.type()) == null ? scope.coercions().cast(value, type) : null;
            }
        }
        return null;
    }

    Resolved resolve(Expression.Call call) {
        Resolved own = routine(call);
        return own != null ? own : resolve(call, arguments(call));
    }

    /** Null unless the call means a function of the user's. */
    private @Nullable Resolved routine(Expression.Call call) {
        List<RoutineDefinition> routines = scope.namespace().routines(call.name());
        if (routines.isEmpty() || call.aggregation().withinGroup()) {
            return null;
        }
        List<Expr> arguments = Lists.map(
                call.arguments(),
                argument -> argument(
                        call, argument instanceof Expression.NamedArgument named ? named.value() : argument, scope));
        return new RoutineOverloads(scope, call, arguments).resolve(routines);
    }

    /** The functions of an extension are built in, and a dump names them with the extension's schema. */
    private boolean holdsBuiltIns(String schema) {
        Catalog catalog = scope.context().catalog();
        return schema.equals("pg_catalog")
                || schema.equals("information_schema")
                || (catalog.hasSchema(schema)
                        && catalog.relationsIn(schema).stream().anyMatch(ExtensionDefinition.class::isInstance));
    }

    private Resolved resolve(Expression.Call call, List<Expr> arguments) {
        String name = call.name().name();
        String schema = call.name().schema();
        if (schema != null && !holdsBuiltIns(schema)) {
            throw scope.context().catalog().hasSchema(schema)
                    ? SqlState.UNDEFINED_FUNCTION.error("function %s does not exist", call.name())
                    : NameErrors.missingSchema(schema);
        }
        List<SqlFunction> added = scope.context().externals().functions(name);
        List<SqlType> types = Variables.typesOf(arguments);
        if (call.arguments().stream().anyMatch(Expression.Variadic.class::isInstance)) {
            List<Expr> known = Lists.map(arguments, scope.coercions()::known);
            ScalarFunction spread = VariadicArray.of(name, Variables.typesOf(known));
            return new Resolved(spread, known, (SqlType) spread.signature().result());
        }
        Overload overload = added.isEmpty() ? Overloads.function(name, types) : Overloads.function(name, added, types);
        return new Resolved(
                new CollationBinder(scope).function(overload.function(), call.arguments(), arguments),
                overload.operands(arguments, scope.coercions()),
                populatesDomain(name, arguments) ? types.get(0) : overload.resultType());
    }

    /** Overloads see a domain as its base, but a row that JSON populates keeps its domain, and must satisfy it. */
    private static boolean populatesDomain(String name, List<Expr> arguments) {
        return arguments.size() == 2 && arguments.get(0).type() instanceof DomainType && JsonRows.fillsRows(name);
    }

    private List<Expr> arguments(Expression.Call call) {
        Scope inside =
                call.over() != null && scope.clause() == Clause.SELECT ? scope.in(Clause.WINDOW_ARGUMENT) : scope;
        Arguments<Expr> written = Arguments.of(call, argument -> argument(call, argument, inside));
        List<Expr> arguments = written.positional();
        if (call.aggregation().withinGroup()) {
            arguments.addAll(Ordering.values(scope.order(call.aggregation().orderBy())));
        }
        return written.named().isEmpty() ? arguments : placeNamed(call.name().name(), arguments, written.named());
    }

    private static Expr argument(Expression.Call call, Expression argument, Scope inside) {
        if (argument instanceof Expression.Variadic variadic) {
            return inside.bind(variadic.array());
        }
        if (Functions.anyHas(call.name().name(), FunctionProperty.NAMES_SEQUENCE)) {
            // A sequence is named by its text, which in a stored text is its id.
            boolean spelled = argument instanceof Expression.Cast cast
                    && cast.type().name().equals("regclass")
                    && cast.operand() instanceof Expression.Literal literal
                    && literal.kind() == Expression.Literal.Kind.STRING;
            Expr value = inside.bind(spelled ? ((Expression.Cast) argument).operand() : argument);
            return value.type() instanceof ObjectNameType ? inside.coercions().cast(value, BuiltinTypes.TEXT) : value;
        }
        // To count whole rows it is enough to know that they are there, so their columns need not be read.
        boolean counts =
                call.name().name().equals("count") && !call.aggregation().distinct();
        WholeRow row = counts ? new ColumnResolver(inside).wholeRow(argument) : null;
        // The columns of an outer query must stay, since they make the aggregate one of that query.
        return row != null && row.fields().stream().anyMatch(inside.level()::owns)
                ? row.ifPresent(Expr.Constant.TRUE)
                : inside.bind(argument);
    }

    /** Every function with named parameters takes zero for one that is left out, or false, or an empty object. */
    private static List<Expr> placeNamed(String name, List<Expr> positional, Map<String, Expr> named) {
        for (SqlFunction function : Functions.named(name)) {
            List<String> names = Functions.parameterNames(function);
            List<String> rest = names.subList(Math.min(positional.size(), names.size()), names.size());
            if (rest.containsAll(named.keySet())) {
                List<Expr> arguments = new ArrayList<>(positional);
                rest.forEach(parameter -> arguments.add(named.getOrDefault(
                        parameter, nothingOf(function.signature().parameters().get(arguments.size())))));
                return arguments;
            }
        }
        throw SqlState.UNDEFINED_FUNCTION.error(
                "function %s with arguments named %s does not exist", name, String.join(", ", named.keySet()));
    }

    private static Expr nothingOf(TypePattern type) {
        if (type.equals(BuiltinTypes.JSONB)) {
            return new Expr.Constant(Bytes.utf8("{}"), BuiltinTypes.JSONB);
        }
        return type.equals(BuiltinTypes.BOOLEAN) ? new Expr.Constant(0L, BuiltinTypes.BOOLEAN) : Literals.integer(0);
    }

    private Expr setReturning(TableFunction called, Resolved resolved) {
        scope.clause().requireSets();
        TableFunction function = called.columns().size() > 1 ? PackedRows.of(called) : called;
        SqlType type = function.columns().isEmpty()
                ? resolved.type()
                : function.columns().get(0).type();
        return scope.level()
                .sets()
                .resultOf(
                        new Plan.ProjectSet.Call(function, resolved.operands(), List.of(type)),
                        resolved.operands(),
                        () -> scope.variables().derive(function.signature().name(), type, resolved.operands()));
    }
}

package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.Volatility;
import io.skein.core.function.registry.Functions;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.DomainType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses between the user's functions of a name and the built-in ones, and completes the arguments of the one that it finds. */
final class RoutineOverloads {
    private final Scope scope;
    private final Expression.Call call;
    private final List<Expr> arguments;
    private final boolean passesArray;

    /** A function, and for each argument the number of the parameter that takes it. */
    private record Candidate(RoutineDefinition routine, List<Integer> places, boolean spreads) {}

    /** @param arguments as they are written, named or not */
    RoutineOverloads(Scope scope, Expression.Call call, List<Expr> arguments) {
        this.scope = scope;
        this.call = call;
        this.arguments = arguments;
        this.passesArray = call.arguments().stream().anyMatch(Expression.Variadic.class::isInstance);
    }

    /** Null if a built-in function suits the call better. */
    CallBinder.@Nullable Resolved resolve(List<RoutineDefinition> routines) {
        List<SqlFunction> functions = new ArrayList<>(
                call.name().schema() == null ? Functions.named(call.name().name()) : List.of());
        List<List<TypePattern>> builtIn =
                Lists.map(functions, function -> function.signature().parameters());
        IdentityHashMap<SqlFunction, Candidate> candidates = new IdentityHashMap<>();
        for (RoutineDefinition routine : routines) {
            Candidate candidate = candidate(routine);
            Signature signature = candidate == null ? null : signature(candidate);
            if (signature != null && !builtIn.contains(signature.parameters())) {
                SqlFunction function =
                        new ScalarFunction(signature, Volatility.SESSION, false, false, new RoutineCall(routine));
                functions.add(function);
                candidates.put(function, candidate);
            }
        }
        if (candidates.isEmpty() && !functions.isEmpty()) {
            return null;
        }
        Overload overload = Overloads.function(call.name().name(), functions, Variables.typesOf(arguments));
        Candidate chosen = candidates.get(overload.function());
        if (chosen == null) {
            return null;
        }
        scope.namespace().noteRoutine(chosen.routine, call.name().position());
        List<Expr> operands = operands(chosen, overload);
        SqlType result = RoutineBody.resultType(chosen.routine, overload::resolve);
        return new CallBinder.Resolved(
                RoutineCall.of(chosen.routine, Variables.typesOf(operands), result), operands, result);
    }

    private @Nullable Candidate candidate(RoutineDefinition routine) {
        List<RoutineDefinition.Parameter> inputs = routine.inputs();
        List<String> names = Lists.map(inputs, RoutineDefinition.Parameter::name);
        int last = inputs.size() - 1;
        boolean spreads = !passesArray && last >= 0 && inputs.get(last).mode() == RoutineDefinition.Mode.VARIADIC;
        List<Integer> places = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            int place = argument instanceof Expression.NamedArgument named
                    ? names.indexOf(named.name())
                    : spreads ? Math.min(places.size(), last) : places.size();
            if (place < 0 || place > last || (places.contains(place) && argument instanceof Expression.NamedArgument)) {
                return null;
            }
            places.add(place);
        }
        boolean complete = IntStream.rangeClosed(0, last)
                .allMatch(place -> places.contains(place) || inputs.get(place).defaultValue() != null);
        return complete ? new Candidate(routine, places, spreads) : null;
    }

    private static Signature signature(Candidate candidate) {
        List<TypePattern> types = candidate.routine.inputTypes();
        List<TypePattern> patterns = Lists.map(candidate.places, place -> {
            TypePattern type =
                    types.get(place) instanceof SqlType declared ? declared.withoutModifiers() : types.get(place);
            if (!candidate.spreads || place < types.size() - 1) {
                return type;
            }
            return type instanceof SqlType array ? array.elementType() : TypePattern.Polymorphic.ELEMENT;
        });
        return new Signature(candidate.routine.name().name(), patterns, false, BuiltinTypes.TEXT);
    }

    private List<Expr> operands(Candidate chosen, Overload overload) {
        List<RoutineDefinition.Parameter> inputs = chosen.routine.inputs();
        List<Expr> converted = overload.operands(arguments, scope.coercions());
        List<Expr> operands = new ArrayList<>();
        for (int place = 0; place < inputs.size(); place++) {
            RoutineDefinition.Parameter input = inputs.get(place);
            SqlType type = overload.resolve(input.type());
            int first = chosen.places.indexOf(place);
            Expr value;
            if (first < 0) {
                value = new TableRules(scope)
                        .defaultValue(
                                Parser.parseExpression(Objects.requireNonNull(input.defaultValue())
                                        .text()),
                                input.name(),
                                type);
            } else if (chosen.spreads && place == inputs.size() - 1) {
                value = new CallBinder(scope).scalar("array", converted.subList(first, converted.size()));
            } else {
                value = converted.get(first);
            }
            operands.add(
                    type instanceof DomainType
                            ? scope.coercions().assign(value, input.name(), type)
                            : scope.coercions().cast(value, type));
        }
        return List.copyOf(operands);
    }
}

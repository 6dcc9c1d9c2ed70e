package io.skein.planner.bind.typing;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.registry.Functions;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.OpaqueType;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Chooses among the functions or operators of one name. Each step keeps the candidates that suit the arguments best by
 * one measure, until one is left.
 */
public final class Overloads {
    /** A long expression uses the same few operators again and again. There are only so many with so many types. */
    private static final Map<Use, Overload> OPERATORS = new ConcurrentHashMap<>();

    private record Use(String symbol, List<SqlType> operands) {}

    private final List<SqlType> arguments;
    private List<Overload> candidates;

    private Overloads(List<SqlFunction> functions, List<SqlType> arguments) {
        this.arguments = arguments.stream().map(SqlType::withoutModifiers).toList();
        this.candidates = functions.stream()
                .map(function -> Overload.of(function, this.arguments))
                .filter(Objects::nonNull)
                .toList();
    }

    public static Overload function(String name, List<SqlType> arguments) {
        if (Functions.isUnsupported(name)) {
            throw SqlError.unsupported("function " + name);
        }
        return function(name, Functions.named(name), arguments);
    }

    /** A built-in aggregate of one argument. */
    public static AggregateFunction aggregate(String name, SqlType argument) {
        return (AggregateFunction) function(name, List.of(argument)).function();
    }

    /** Whether any built-in function of the name can take such arguments. */
    public static boolean exists(String name, List<SqlType> arguments) {
        return !new Overloads(Functions.named(name), arguments).candidates.isEmpty();
    }

    /** Chooses among these functions, rather than the built-in ones of the name. */
    public static Overload function(String name, List<SqlFunction> functions, List<SqlType> arguments) {
        Overloads overloads = new Overloads(functions, arguments);
        overloads.narrow();
        if (overloads.candidates.size() == 1) {
            return overloads.candidates.get(0).keepingDomainOf(arguments);
        }
        OpaqueType.refuse("function " + name, arguments);
        String call =
                overloads.arguments.stream().map(SqlType::toString).collect(Collectors.joining(", ", name + "(", ")"));
        throw overloads.candidates.isEmpty()
                ? SqlState.UNDEFINED_FUNCTION.error("function %s does not exist", call)
                : SqlState.AMBIGUOUS_FUNCTION.error("function %s is not unique", call);
    }

    public static Overload operator(String symbol, List<SqlType> operands) {
        Use use =
                new Use(symbol, operands.stream().map(SqlType::withoutModifiers).toList());
        // A user's type belongs to one version of one catalog, so the cache must not keep it.
        Overload chosen = use.operands.stream().allMatch(SqlType::isBuiltIn)
                ? OPERATORS.computeIfAbsent(use, key -> chooseOperator(symbol, key.operands))
                : chooseOperator(symbol, use.operands);
        return chosen.keepingDomainOf(operands);
    }

    private static Overload chooseOperator(String symbol, List<SqlType> operands) {
        Overloads overloads = new Overloads(Functions.named(symbol), operands);
        if (symbol.equals("||")) {
            overloads.candidates = overloads.candidates.stream()
                    .filter(overloads::joinsNoArrayAsText)
                    .toList();
        }
        overloads.assumeOperandsAlike();
        overloads.narrow();
        // An opaque type may have an operator of its own, as tsvector has ||, which the one for any type must not
        // replace.
        if (overloads.candidates.size() == 1 && operands.stream().noneMatch(OpaqueType.class::isInstance)) {
            return overloads.candidates.get(0);
        }
        OpaqueType.refuse("operator " + symbol, operands);
        List<SqlType> types = overloads.arguments;
        String use = (types.size() == 2 ? types.get(0) + " " : "") + symbol + " " + types.get(types.size() - 1);
        throw overloads.candidates.isEmpty()
                ? SqlState.UNDEFINED_FUNCTION.error("operator does not exist: %s", use)
                : SqlState.AMBIGUOUS_FUNCTION.error("operator is not unique: %s", use);
    }

    private boolean joinsNoArrayAsText(Overload candidate) {
        int any = candidate.declared().indexOf(TypePattern.Polymorphic.ANY);
        return any < 0 || arguments.get(any).kind() != TypeKind.ARRAY;
    }

    private void assumeOperandsAlike() {
        if (arguments.size() == 2 && arguments.contains(BuiltinTypes.UNKNOWN)) {
            SqlType known = arguments.get(isUnknown(0) ? 1 : 0);
            prefer(candidate -> candidate.declared().equals(List.of(known, known)));
        }
    }

    private void narrow() {
        keepMost(Object::equals);
        keepMost((declared, argument) -> declared.equals(argument)
                || (declared instanceof SqlType type && type.isPreferred() && type.category() == argument.category()));
        if (candidates.size() > 1 && arguments.contains(BuiltinTypes.UNKNOWN)) {
            preferCategoriesOfUnknowns();
            assumeUnknownsLikeTheRest();
        }
        // There are no arrays of arrays, so array_agg of an array is the overload that adds a dimension.
        prefer(candidate -> !candidate.returnsArrayOfArrays());
        // A function that takes exactly these arguments wins over a variadic one.
        prefer(candidate -> !candidate.function().signature().variadic());
    }

    private void keepMost(BiPredicate<TypePattern, SqlType> suits) {
        ToLongFunction<Overload> score = candidate -> IntStream.range(0, arguments.size())
                .filter(at -> !isUnknown(at) && suits.test(candidate.declared().get(at), arguments.get(at)))
                .count();
        long best = candidates.stream().mapToLong(score).max().orElse(0);
        prefer(candidate -> score.applyAsLong(candidate) == best);
    }

    /** An unknown is a string if any candidate takes one there, or else of the category that all of them take. */
    private void preferCategoriesOfUnknowns() {
        Predicate<Overload> suits = candidate -> true;
        for (int at = 0; at < arguments.size(); at++) {
            if (!isUnknown(at)) {
                continue;
            }
            int position = at;
            List<TypePattern> patterns = candidates.stream()
                    .map(candidate -> candidate.declared().get(position))
                    .toList();
            Set<TypeCategory> categories =
                    patterns.stream().map(Overloads::category).collect(Collectors.toSet());
            if (categories.size() > 1 && !categories.contains(TypeCategory.STRING)) {
                return;
            }
            TypeCategory chosen = categories.size() > 1 ? TypeCategory.STRING : category(patterns.get(0));
            Predicate<TypePattern> fits = pattern -> category(pattern) == chosen;
            Predicate<TypePattern> best = fits.and(pattern -> pattern instanceof SqlType type && type.isPreferred());
            Predicate<TypePattern> wanted = patterns.stream().anyMatch(best) ? best : fits;
            suits = suits.and(candidate -> wanted.test(candidate.declared().get(position)));
        }
        prefer(suits);
    }

    private void assumeUnknownsLikeTheRest() {
        Set<SqlType> known = new HashSet<>(arguments);
        known.remove(BuiltinTypes.UNKNOWN);
        if (known.size() == 1) {
            List<SqlType> assumed =
                    Collections.nCopies(arguments.size(), known.iterator().next());
            prefer(candidate -> Overload.of(candidate.function(), assumed) != null);
        }
    }

    private static TypeCategory category(TypePattern pattern) {
        return pattern instanceof SqlType type ? type.category() : TypeCategory.UNKNOWN;
    }

    private boolean isUnknown(int at) {
        return arguments.get(at).equals(BuiltinTypes.UNKNOWN);
    }

    /** Keeps the candidates that pass the test, unless none does. */
    private void prefer(Predicate<Overload> test) {
        List<Overload> kept = candidates.stream().filter(test).toList();
        if (!kept.isEmpty()) {
            candidates = kept;
        }
    }
}

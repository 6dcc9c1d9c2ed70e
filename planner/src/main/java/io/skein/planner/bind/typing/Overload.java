package io.skein.planner.bind.typing;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.DomainType;
import io.skein.core.type.user.EnumType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A function that can take the arguments of a call.
 *
 * @param declared the pattern that each argument meets
 * @param element what the polymorphic patterns stand for
 */
public record Overload(SqlFunction function, List<TypePattern> declared, SqlType element) {
    /** Null if the function cannot take such arguments. */
    static @Nullable Overload of(SqlFunction function, List<SqlType> arguments) {
        List<TypePattern> declared = spread(function.signature(), arguments.size());
        if (declared.size() != arguments.size()) {
            return null;
        }
        List<SqlType> elements = new ArrayList<>();
        for (int at = 0; at < arguments.size(); at++) {
            SqlType argument = arguments.get(at);
            TypePattern pattern = declared.get(at);
            if (pattern instanceof SqlType type && !Coercions.isImplicit(argument, type)) {
                return null;
            }
            if (pattern == TypePattern.Polymorphic.ELEMENT
                    || pattern == TypePattern.Polymorphic.ENUM
                    || returnsItsRow(function)) {
                elements.add(argument);
            } else if (pattern == TypePattern.Polymorphic.ARRAY && !argument.equals(BuiltinTypes.UNKNOWN)) {
                if (argument.kind() != TypeKind.ARRAY) {
                    return null;
                }
                elements.add(argument.elementType());
            }
        }
        SqlType element = CommonTypes.find(elements);
        if (element != null && element.kind() == TypeKind.ARRAY && declared.contains(TypePattern.Polymorphic.ARRAY)) {
            // The elements of an array can be arrays only under a domain.
            element = elements.stream()
                    .filter(DomainType.class::isInstance)
                    .findFirst()
                    .orElse(null);
        }
        boolean fits =
                element != null && (element instanceof EnumType || !declared.contains(TypePattern.Polymorphic.ENUM));
        return fits ? new Overload(function, declared, Objects.requireNonNull(element)) : null;
    }

    /**
     * An overload is chosen as if each domain were its base. But if all the arguments that decide {@link #element} are of one
     * domain, it stands for that domain, so that {@code array_agg} of a domain gives an array of it.
     */
    Overload keepingDomainOf(List<SqlType> arguments) {
        SqlType domain = null;
        for (int at = 0; at < arguments.size(); at++) {
            SqlType argument = arguments.get(at);
            boolean isArray = declared.get(at) == TypePattern.Polymorphic.ARRAY;
            if (argument.kind() != TypeKind.UNKNOWN
                    && (isArray || declared.get(at) == TypePattern.Polymorphic.ELEMENT)) {
                SqlType decider = isArray ? argument.elementType() : argument;
                if (!(decider instanceof DomainType) || (domain != null && !domain.equals(decider))) {
                    return this;
                }
                domain = decider;
            }
        }
        return domain == null ? this : new Overload(function, declared, domain);
    }

    private static List<TypePattern> spread(Signature signature, int count) {
        List<TypePattern> patterns = new ArrayList<>(signature.parameters());
        while (signature.variadic() && patterns.size() < count) {
            patterns.add(patterns.get(patterns.size() - 1));
        }
        return patterns;
    }

    /** The arguments, converted to the types that the function takes. */
    public List<Expr> operands(List<Expr> arguments, Coercions coercions) {
        return IntStream.range(0, arguments.size())
                .mapToObj(at -> operand(arguments.get(at), declared.get(at), coercions))
                .toList();
    }

    private Expr operand(Expr argument, TypePattern pattern, Coercions coercions) {
        if (pattern != TypePattern.Polymorphic.ANY) {
            return coercions.operand(argument, resolve(pattern));
        }
        return function.has(FunctionProperty.CASTS_TO_TEXT)
                ? coercions.cast(argument, BuiltinTypes.TEXT)
                : coercions.known(argument);
    }

    boolean returnsArrayOfArrays() {
        return function.signature().result() == TypePattern.Polymorphic.ARRAY && element instanceof ArrayType;
    }

    public SqlType resultType() {
        return returnsItsRow(function) ? element : resolve(function.signature().result());
    }

    /** A function from {@code record} to {@code record}, such as {@code min}, returns rows of the type that it is given. */
    private static boolean returnsItsRow(SqlFunction function) {
        Signature signature = function.signature();
        return signature.result() instanceof RowType row
                && signature.parameters().equals(List.of(row));
    }

    /** The type that a pattern stands for in this call. */
    public SqlType resolve(TypePattern pattern) {
        if (pattern instanceof SqlType type) {
            return type;
        }
        return pattern == TypePattern.Polymorphic.ARRAY ? ArrayType.of(element) : element;
    }
}

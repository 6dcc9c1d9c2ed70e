package io.skein.planner.bind.typing;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.host.Complexity;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.ArrayList;
import java.util.List;

/** The types of a statement's parameters. One that the caller leaves unknown takes the type of its first use. */
public final class Parameters {

    private final List<SqlType> types;
    private final List<Expr.Parameter> casts = new ArrayList<>();
    private List<Expr> values = List.of();

    public Parameters(List<SqlType> given) {
        this.types = new ArrayList<>(given);
    }

    /** The parameter of this number, which counts from 1. */
    public Expr reference(int number) {
        if (number < 1 || number > Math.min(types.size(), Complexity.MAX_PARAMETERS)) {
            throw SqlState.UNDEFINED_PARAMETER.error("there is no parameter $%d", number);
        }
        return values.isEmpty() ? new Expr.Parameter(number - 1, types.get(number - 1)) : values.get(number - 1);
    }

    /** Has each reference be a constant from now on. */
    public void replaceWith(List<Expr> constants) {
        values = constants;
    }

    Expr infer(int slot, SqlType type) {
        SqlType known = types.set(slot, type);
        if (!known.equals(BuiltinTypes.UNKNOWN) && !known.equals(type)) {
            throw SqlState.AMBIGUOUS_PARAMETER.error(
                    "inconsistent types deduced for parameter $%d: %s versus %s", slot + 1, known, type);
        }
        return new Expr.Parameter(slot, type);
    }

    void noteCast(int slot, SqlType type) {
        casts.add(new Expr.Parameter(slot, type));
    }

    /** Each parameter that is cast in a way that may fail, with the type that it is cast to. */
    public List<Expr.Parameter> casts() {
        return List.copyOf(casts);
    }

    /** A parameter that the statement never uses counts as text. */
    public List<SqlType> types() {
        return types.stream()
                .map(type -> type.equals(BuiltinTypes.UNKNOWN) ? BuiltinTypes.TEXT : type)
                .toList();
    }
}

package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Expression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values for which the body of a function has its parameters' names and numbers. */
final class RoutineArguments {
    private final RoutineDefinition routine;
    private final List<Expr> values;

    /** The names that have been resolved, by position: how many parts each has, and its SQL with the parameter's number. */
    private final Map<Integer, Map.Entry<Integer, String>> uses = new HashMap<>();

    RoutineArguments(RoutineDefinition routine, List<Expr> values) {
        this.routine = routine;
        this.values = values;
    }

    RoutineDefinition routine() {
        return routine;
    }

    Expr numbered(int number) {
        if (number < 1 || number > values.size()) {
            throw SqlState.UNDEFINED_PARAMETER.error("there is no parameter $%d", number);
        }
        return values.get(number - 1);
    }

    /** What {@code [function.]parameter[.field]} stands for, or null. */
    @Nullable
    Expr named(Expression.ColumnReference reference) {
        List<String> names = reference.names();
        List<String> parameters = Lists.map(routine.inputs(), RoutineDefinition.Parameter::name);
        int first = names.size() > 1 && names.get(0).equals(routine.name().name()) && parameters.contains(names.get(1))
                ? 1
                : 0;
        int index = parameters.indexOf(names.get(first));
        if (index < 0 || names.size() > first + 2) {
            return null;
        }
        boolean whole = names.size() == first + 1;
        Expr value = whole ? values.get(index) : FieldBinder.field(values.get(index), names.get(first + 1));
        if (value != null) {
            String number = "$" + (index + 1);
            uses.put(
                    reference.position(),
                    Map.entry(
                            names.size(),
                            whole ? number : "(" + number + ")." + SqlText.identifier(names.get(first + 1))));
        }
        return value;
    }

    /** A text that has been bound, with numbers in place of the parameters' names. */
    String numberedIn(String text) {
        return DefinitionText.replaceNames(text, uses);
    }
}

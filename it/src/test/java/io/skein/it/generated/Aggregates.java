package io.skein.it.generated;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Generates calls of aggregates and of window functions whose results do not depend on the order of the input. */
final class Aggregates {
    /** In these, {@code @} marks the place of FILTER and OVER. */
    private static final Templates AGGREGATES = new Templates("aggregates.txt");

    private static final Templates WINDOW_FUNCTIONS = new Templates("windows.txt");

    private final Dice dice;
    private final Expressions expressions;

    Aggregates(Dice dice, Expressions expressions) {
        this.dice = dice;
        this.expressions = expressions;
    }

    /** An aggregate of outer terms alone belongs to the outer query, where it is seldom allowed, so few have any. */
    Term aggregate(Type type, Scope scope) {
        return call(
                AGGREGATES.pick(dice, type).replace("@", filter()),
                type,
                dice.percent(15) ? scope : scope.withoutOuter(),
                Sql.NOTHING);
    }

    /** Calls over windows. Those that number equal rows share one window, since two could number them differently. */
    List<Term> windowCalls(Scope scope) {
        Sql partition = partition(scope);
        Sql totalOrder = order(Scope.concat(dice.several(0, 2, () -> key(scope)), scope.identity()));
        return dice.several(1, 3, () -> {
            Type type = dice.percent(50) ? Type.BIGINT : expressions.likelyType(scope);
            if (dice.percent(50)) {
                String template = dice.percent(55) ? WINDOW_FUNCTIONS.pick(dice, type) : framedAggregate(type);
                return call(template, type, scope, Sql.of(" OVER (", partition, totalOrder, frame("ROWS", "2"), ")"));
            }
            String template = type == Type.BIGINT && dice.percent(30)
                    ? dice.pick("rank()@", "dense_rank()@")
                    : framedAggregate(type);
            return call(template, type, scope, Sql.of(" OVER (", partition(scope), orderWithTies(scope), ")"));
        });
    }

    private String framedAggregate(Type type) {
        String template = AGGREGATES.pick(dice, type);
        return template.contains("DISTINCT") || template.contains("ORDER BY")
                ? framedAggregate(type)
                : template.replace("@", filter() + "@");
    }

    private Term call(String template, Type type, Scope scope, Sql window) {
        int mark = template.indexOf('@');
        Sql head = Templates.fill(
                dice,
                mark < 0 ? template : template.substring(0, mark),
                type,
                operand -> expressions.of(operand, scope, dice.percent(70) ? 0 : 1),
                false);
        Sql call = mark < 0 ? head : Sql.of(head, window, template.substring(mark + 1));
        return new Term(call.or(List.of(Sql.of(type.plainLiteral()))), type);
    }

    private String filter() {
        return dice.percent(20) ? dice.pick(" FILTER (WHERE $b)", " FILTER (WHERE $i > 1)") : "";
    }

    private Sql key(Scope scope) {
        return expressions.of(expressions.likelyType(scope), scope, dice.percent(80) ? 0 : 1);
    }

    private Sql partition(Scope scope) {
        return dice.percent(35)
                ? Sql.NOTHING
                : Sql.optional("PARTITION BY ", Sql.list(", ", dice.several(1, 2, () -> key(scope)), true));
    }

    private Sql order(List<Sql> keys) {
        return keys.isEmpty()
                ? Sql.NOTHING
                : Sql.of(
                        " ORDER BY ",
                        Sql.list(keys.stream().map(expressions::directed).toList()));
    }

    /** An order, and a frame that takes peers together. */
    private Sql orderWithTies(Scope scope) {
        Type type = expressions.likelyType(scope);
        String offset = switch (type) {
            case INTEGER, BIGINT -> dice.pick("1", "3");
            case NUMERIC, FLOAT -> dice.pick("0.5", "2");
            case DATE, TIMESTAMP, INTERVAL -> dice.pick("interval '1 day'", "interval '36 hours'");
            default -> "";
        };
        if (!offset.isEmpty() && dice.percent(45)) {
            return Sql.of(order(List.of(expressions.of(type, scope, 0))), frame("RANGE", offset));
        }
        return dice.percent(25)
                ? Sql.NOTHING
                : Sql.of(order(dice.several(1, 2, () -> key(scope))), frame("GROUPS", "1"));
    }

    private Sql frame(String unit, String offset) {
        if (dice.percent(25)) {
            return Sql.NOTHING;
        }
        Supplier<String> distance =
                () -> unit.equals("RANGE") || dice.percent(50) ? offset : dice.pick("0", "1", "3", "70");
        IntFunction<String> bound = place -> List.of(
                        "UNBOUNDED PRECEDING",
                        distance.get() + " PRECEDING",
                        "CURRENT ROW",
                        distance.get() + " FOLLOWING",
                        "UNBOUNDED FOLLOWING")
                .get(place);
        int start = dice.between(0, 3);
        String exclusion = dice.percent(70) ? "" : " EXCLUDE " + dice.pick("CURRENT ROW", "GROUP", "TIES");
        return Sql.optional(
                " " + unit + " BETWEEN " + bound.apply(start) + " AND "
                        + bound.apply(dice.between(Math.max(start, 1), 4)),
                Sql.optional(exclusion));
    }
}

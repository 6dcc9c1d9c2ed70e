package io.skein.planner.physical;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.physical.cost.Work;
import java.util.List;

/** The names and types of what a node yields. */
public record OutputColumns(List<String> names, List<SqlType> types) {
    public static final OutputColumns NONE = new OutputColumns(List.of(), List.of());

    /**
     * A computed column is named by its expression, in which its operands stand by their own names. In a chain of steps
     * that each read a column twice the name would double at every step, so it is cut at this length.
     */
    private static final int LONGEST_NAME = 1000;

    public OutputColumns {
        if (names.stream().anyMatch(name -> name.length() > LONGEST_NAME)) {
            names = names.stream().map(OutputColumns::shortened).toList();
        }
    }

    public static OutputColumns of(String name, SqlType type) {
        return new OutputColumns(List.of(name), List.of(type));
    }

    public int size() {
        return types.size();
    }

    public OutputColumns plus(OutputColumns more) {
        return new OutputColumns(Lists.concat(names, more.names), Lists.concat(types, more.types));
    }

    public OutputColumns select(List<Integer> positions) {
        return new OutputColumns(
                positions.stream().map(names::get).toList(),
                positions.stream().map(types::get).toList());
    }

    public Expr reference(int position) {
        return new Expr.Column(position, types.get(position));
    }

    double width() {
        return Work.width(types);
    }

    private static String shortened(String name) {
        String ellipsis = "...";
        return name.length() <= LONGEST_NAME ? name : name.substring(0, LONGEST_NAME - ellipsis.length()) + ellipsis;
    }
}

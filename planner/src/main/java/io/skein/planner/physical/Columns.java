package io.skein.planner.physical;

import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.cost.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The names and types of what a node yields. */
public record Columns(List<String> names, List<SqlType> types) {
    public static final Columns NONE = new Columns(List.of(), List.of());

    /**
     * A computed column is named by its expression, in which its operands stand by their own names. In a chain of steps
     * that each read a column twice the name would double at every step, so it is cut at this length.
     */
    private static final int LONGEST_NAME = 1000;

    public Columns {
        if (names.stream().anyMatch(name -> name.length() > LONGEST_NAME)) {
            names = names.stream().map(Columns::shortened).toList();
        }
    }

    public static Columns of(String name, SqlType type) {
        return new Columns(List.of(name), List.of(type));
    }

    public int size() {
        return types.size();
    }

    public Columns plus(Columns more) {
        return new Columns(concat(names, more.names), concat(types, more.types));
    }

    public Columns select(List<Integer> positions) {
        return new Columns(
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

    private static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return Collections.unmodifiableList(both);
    }
}

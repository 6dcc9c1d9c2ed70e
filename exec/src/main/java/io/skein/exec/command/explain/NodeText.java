package io.skein.exec.command.explain;

import io.skein.core.expr.Expr;
import io.skein.core.expr.ExprText;
import io.skein.core.plan.Plan;
import io.skein.core.type.key.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What EXPLAIN says of one node before it has run. */
final class NodeText {
    private final String title;
    private final List<String> details = new ArrayList<>();
    private List<Plan> inputs;

    NodeText(Plan plan, String title) {
        this.title = title;
        this.inputs = plan.inputs();
    }

    String title() {
        return title;
    }

    List<String> details() {
        return details;
    }

    List<Plan> inputs() {
        return inputs;
    }

    NodeText withoutInputs() {
        inputs = List.of();
        return this;
    }

    /** Adds a line, unless there is nothing to put after the label. */
    NodeText detail(String label, String text) {
        if (!text.isEmpty()) {
            details.add(label + ": " + text);
        }
        return this;
    }

    NodeText condition(String label, Expr condition, List<String> names) {
        return detail(label, condition.equals(Expr.Constant.TRUE) ? "" : ExprText.of(condition, names));
    }

    NodeText columns(String label, List<Integer> columns, Plan of) {
        return detail(label, columns.stream().map(of.output().names()::get).collect(Collectors.joining(", ")));
    }

    NodeText order(String label, List<SortKey> keys, Plan of) {
        return detail(label, keys.stream().map(key -> sortKey(key, of)).collect(Collectors.joining(", ")));
    }

    /** Several terms as one, in parentheses. */
    static String joined(String connective, List<String> terms) {
        String text = String.join(" " + connective + " ", terms);
        return terms.size() > 1 ? "(" + text + ")" : text;
    }

    private static String sortKey(SortKey key, Plan of) {
        String nulls = key.nullsFirst() == key.descending() ? "" : key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST";
        return of.output().names().get(key.column()) + (key.descending() ? " DESC" : "") + nulls;
    }
}

package io.skein.exec.command.explain;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.exec.operator.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays a plan out as the lines of EXPLAIN. */
public final class Explain {
    private final Options options;
    private final @Nullable Profile profile;
    private final Bindings bindings;
    private final List<String> lines;
    private final @Nullable Leaf leaf;

    /** The run of a partitioned table's plan that is being printed. */
    private record Leaf(Map<Integer, TableDefinition> bySlot, boolean shared) {}

    /** The options of EXPLAIN that decide what is printed. */
    public record Options(boolean costs, boolean timing, boolean verbose) {}

    private Explain(
            Options options, @Nullable Profile profile, Bindings bindings, List<String> lines, @Nullable Leaf leaf) {
        this.options = options;
        this.profile = profile;
        this.bindings = bindings;
        this.lines = lines;
        this.leaf = leaf;
    }

    /** The lines of a plan, with the figures of a closed execution if there is a profile. */
    public static List<String> lines(Plan root, Options options, @Nullable Profile profile, StartBindings bindings) {
        Explain explain = new Explain(options, profile, bindings, new ArrayList<>(), null);
        explain.print(root, "", "");
        return explain.lines;
    }

    private void print(Plan top, String indent, String arrow) {
        // As in PostgreSQL, computing columns is part of the node that yields the rows, and subplans hang from it.
        List<Plan> subplans = new ArrayList<>();
        Plan plan = top;
        while (plan instanceof Plan.Project || plan instanceof Plan.InitPlan || plan instanceof Plan.With) {
            if (!(plan instanceof Plan.Project)) {
                subplans.add(plan);
            }
            plan = plan.inputs().get(plan.inputs().size() - 1);
        }
        NodeText text = NodeTexts.of(
                leaf != null && plan instanceof Plan.PartitionScan scan
                        ? scan.scanOf(Objects.requireNonNull(leaf.bySlot.get(scan.slot())), leaf.shared)
                        : plan);
        // A subplan may run before the node that it hangs from starts, and its time counts all the same.
        Plan timed = subplans.isEmpty() ? plan : top;
        lines.add(indent + arrow + text.title() + estimates(plan) + actuals(timed));
        String inner = indent + " ".repeat(arrow.length() + 2);
        if (options.verbose()) {
            lines.add(inner + "Output: " + String.join(", ", top.output().names()));
        }
        text.details().forEach(detail -> lines.add(inner + detail));
        figures(plan).forEach(figure -> lines.add(inner + figure));
        if (plan instanceof Plan.PartitionAppend append) {
            printRemoved(append, inner);
        }
        for (Plan subplan : subplans) {
            lines.add(inner + NodeTexts.of(subplan).title());
            print(subplan.inputs().get(0), inner + "  ", "->  ");
        }
        text.inputs().forEach(input -> print(input, inner, "->  "));
        if (plan instanceof Plan.PartitionAppend append) {
            printLeaves(append, inner);
        }
    }

    private void printRemoved(Plan.PartitionAppend plan, String indent) {
        int removed = PartitionLeaves.planned(plan)
                - PartitionLeaves.atStart(plan, bindings).size();
        if (removed > 0) {
            lines.add(indent + "Subplans Removed: " + removed);
        }
    }

    private void printLeaves(Plan.PartitionAppend plan, String indent) {
        for (PartitionTree survivor : PartitionLeaves.atStart(plan, bindings)) {
            Profile own = profile == null
                    ? null
                    : profile.of(plan).partition(survivor.table().id());
            Leaf run = new Leaf(PartitionLeaves.bySlot(plan, survivor), plan.sharesLeaves());
            new Explain(options, own, bindings, lines, run).print(plan.input(), indent, "->  ");
        }
    }

    private String estimates(Plan plan) {
        Output output = plan.output();
        return options.costs() ? format("  (cost=%.2f rows=%.0f)", output.cost(), output.rows()) : "";
    }

    private String actuals(Plan plan) {
        if (profile == null) {
            return "";
        }
        Profile.Totals totals = profile.of(plan).totals();
        if (totals.loops() == 0) {
            return " (never executed)";
        }
        double loops = totals.loops();
        String time = options.timing()
                ? format("time=%.3f..%.3f ", totals.nanosToFirst() / 1e6 / loops, totals.nanos() / 1e6 / loops)
                : "";
        return format(" (actual %srows=%.2f loops=%d)", time, totals.rows() / loops, totals.loops());
    }

    private List<String> figures(Plan plan) {
        List<String> figures = new ArrayList<>();
        if (profile != null) {
            Profile.Node node = profile.of(plan);
            node.counts().forEach((label, count) -> figures.add(label + ": " + count));
            node.descriptions()
                    .forEach((participant, line) ->
                            figures.add(participant == 0 ? line : "Worker " + (participant - 1) + ":  " + line));
        }
        return figures;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }
}

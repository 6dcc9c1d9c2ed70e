package io.skein.exec.command.explain;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.JoinSearch;
import io.skein.core.plan.Plan;
import java.util.List;
import java.util.stream.Collectors;

/** The text of joins. */
final class JoinTexts {
    private JoinTexts() {}

    static NodeText hashed(Plan.HashJoin plan) {
        JoinSearch search = plan.condition().search();
        if (!search.isNone()) {
            String method = search.hasBounds() ? "Range" : "Multi-Hash";
            return text(plan, ScanTexts.parallel(plan) + method + kind(plan) + " Join", "Hash Cond");
        }
        return plan.condition().keys().isEmpty()
                ? text(plan, nestedLoop(plan), "")
                : text(plan, ScanTexts.parallel(plan) + "Hash" + kind(plan) + " Join", "Hash Cond");
    }

    static NodeText merged(Plan.MergeJoin plan) {
        return text(plan, "Merge" + kind(plan) + " Join", "Merge Cond");
    }

    static NodeText correlated(Plan.Correlate plan) {
        String parameters = plan.bindings().stream()
                .map(binding -> "$" + (binding.slot() + 1) + " = "
                        + plan.left().output().names().get(binding.column()))
                .collect(Collectors.joining(", "));
        return text(plan, nestedLoop(plan), "").detail("Parameters", parameters);
    }

    private static NodeText text(Plan.Join plan, String title, String keysLabel) {
        List<String> left = plan.left().output().names();
        List<String> right = plan.right().output().names();
        List<String> both = Lists.concat(left, right);
        JoinCondition condition = plan.condition();
        List<String> keys = condition.keys().stream()
                .map(key -> "(" + left.get(key.left()) + " " + key.comparison().symbol() + " " + right.get(key.right())
                        + ")")
                .toList();
        return new NodeText(plan, title)
                .detail(keysLabel, NodeText.joined("AND", keys))
                .condition("Join Filter", condition.residual(), both)
                .condition("Mark Test", condition.test(), both);
    }

    private static String nestedLoop(Plan.Join plan) {
        return "Nested Loop" + (plan.kind() == JoinKind.INNER ? "" : kind(plan) + " Join");
    }

    private static String kind(Plan.Join plan) {
        return switch (plan.kind()) {
            case INNER -> "";
            case LEFT -> " Left";
            case RIGHT -> " Right";
            case FULL -> " Full";
            case SEMI -> " Semi";
            case ANTI -> " Anti";
            case RIGHT_SEMI -> " Right Semi";
            case RIGHT_ANTI -> " Right Anti";
            case SINGLE -> " Single";
            case MARK -> " Mark";
        };
    }
}

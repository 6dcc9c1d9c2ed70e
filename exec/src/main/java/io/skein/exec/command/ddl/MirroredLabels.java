package io.skein.exec.command.ddl;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PublishedType;
import io.skein.core.type.user.EnumLabels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a local enum the labels that it has on the publisher, in such a way that the stored values keep their meaning. */
final class MirroredLabels {
    private MirroredLabels() {}

    /**
     * Null if a local label is gone or out of order, or if two have no key left between them for a new one.
     *
     * @param before the publisher's labels as they were last seen, which tell a renamed label from a new one
     */
    static @Nullable EnumLabels follow(
            EnumLabels local, List<PublishedType.Label> before, List<PublishedType.Label> now) {
        List<String> wanted = Lists.map(now, PublishedType.Label::text);
        Map<String, String> renames = renames(before, now);
        List<String> texts = new ArrayList<>();
        EnumLabels labels = local;
        for (EnumLabels.Label label : local.all()) {
            String old = label.text().toString();
            String text = renames.getOrDefault(old, old);
            labels = text.equals(old) ? labels : labels.renamed(texts.size(), text);
            texts.add(text);
        }
        if (!wanted.stream().filter(texts::contains).toList().equals(texts)) {
            return null;
        }
        for (int place = 0; place < wanted.size(); place++) {
            if (!texts.contains(wanted.get(place))) {
                if (!labels.hasRoomAt(place)) {
                    return null;
                }
                labels = labels.with(place, wanted.get(place), false);
            }
        }
        return labels;
    }

    private static Map<String, String> renames(List<PublishedType.Label> before, List<PublishedType.Label> now) {
        Map<Long, String> byOid = new HashMap<>();
        now.forEach(label -> byOid.put(label.oid(), label.text()));
        Map<String, String> renames = new HashMap<>();
        before.forEach(label -> renames.put(label.text(), byOid.getOrDefault(label.oid(), label.text())));
        return renames;
    }
}

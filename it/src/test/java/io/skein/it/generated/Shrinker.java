package io.skein.it.generated;

import io.skein.it.generated.Databases.Difference;
import io.skein.it.script.Variant;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes a query on which Skein differs, and then its data, as small as it can while Skein still differs in that way. */
final class Shrinker {
    private final Queries.Query query;
    private final List<Variant> variant;
    private final Map<Sql, Sql> replaced = new IdentityHashMap<>();
    private Difference difference;

    Shrinker(Queries.Query query, Difference difference) {
        this.query = query;
        this.variant = List.of(difference.variant());
        this.difference = difference;
    }

    void shrinkQuery(Databases databases) {
        Set<String> tried = new HashSet<>();
        boolean shrunk = !difference.actual().state().equals("57014");
        while (shrunk) {
            shrunk =
                    query.sql().pieces(replaced).toList().stream().anyMatch(piece -> simplify(piece, databases, tried));
        }
    }

    private boolean simplify(Sql piece, Databases databases, Set<String> tried) {
        int length = text().length();
        for (Sql substitute : piece.substitutes()) {
            replaced.put(piece, substitute);
            if (text().length() < length && tried.add(text()) && stillDiffers(databases)) {
                return true;
            }
            replaced.remove(piece);
        }
        return false;
    }

    /** A script that shows the difference, with only the rows that it takes. */
    String report(Connection postgres, List<String> statements) throws SQLException {
        List<String> kept = new ArrayList<>(statements);
        for (int span = kept.size(); span > 0 && !difference.actual().state().equals("57014"); span /= 2) {
            for (int from = 0; from < kept.size(); from += span) {
                List<String> fewer = new ArrayList<>(kept);
                if (fewer.subList(from, Math.min(from + span, kept.size()))
                        .removeIf(sql -> !sql.startsWith("CREATE TABLE"))) {
                    try (Databases databases = new Databases(postgres, variant, fewer)) {
                        if (stillDiffers(databases)) {
                            from -= Math.min(span, kept.size() - fewer.size());
                            kept = fewer;
                        }
                    }
                }
            }
        }
        kept.removeIf(sql -> sql.matches("CREATE TABLE . .*") && !uses(sql.split(" ")[2]));
        return String.join(";\n", Scope.concat(kept, List.of(text()))) + ";\n" + difference;
    }

    private boolean uses(String table) {
        return text().matches("(?s).*\\b(" + table + (table.equals("p") ? "|big" : "") + ")\\b.*");
    }

    private boolean stillDiffers(Databases databases) {
        Answer expected = databases.expected(text(), query.exact());
        Optional<Difference> found =
                expected.failed() ? Optional.empty() : databases.compare(text(), query.exact(), expected, variant);
        found = found.filter(
                other -> other.actual().state().equals(difference.actual().state()));
        difference = found.orElse(difference);
        return found.isPresent();
    }

    private String text() {
        return query.sql().text(replaced);
    }
}

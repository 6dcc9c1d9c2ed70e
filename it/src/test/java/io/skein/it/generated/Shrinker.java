package io.skein.it.generated;

import io.skein.it.generated.Databases.Difference;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Makes a statement on which Skein differs, and then what ran before it, as small as it can while Skein still differs in that way. */
final class Shrinker {
    private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("shrink", 20));

    private final Session postgres;
    private final Round round;
    private final Trial trial;
    private final Map<Sql, Sql> replaced = new IdentityHashMap<>();
    private List<String> history;
    private Difference difference;
    private Instant deadline = Instant.now();

    Shrinker(Session postgres, Round round, List<String> history, Trial trial, Difference difference) {
        this.postgres = postgres;
        this.round = round;
        this.history = history;
        this.trial = trial;
        this.difference = difference;
    }

    /** A script that shows the difference, and both answers. */
    String report() throws SQLException {
        if (!difference.actual().timedOut()) {
            deadline = Instant.now().plus(PATIENCE.dividedBy(2));
            shrinkStatement();
            deadline = Instant.now().plus(PATIENCE.dividedBy(2));
            shrinkHistory();
        }
        return String.join(";\n", Scope.concat(history, trial.texts(replaced))) + ";\n" + difference;
    }

    private void shrinkStatement() throws SQLException {
        if (trial.writes()) {
            simplifyWhile(() -> differsAfter(history));
            return;
        }
        try (Databases databases = replay(history)) {
            simplifyWhile(() -> differsIn(databases));
        }
    }

    private void simplifyWhile(BooleanSupplier differs) {
        Set<List<String>> tried = new HashSet<>();
        boolean shrunk = true;
        while (shrunk) {
            shrunk = trial.sql().pieces(replaced).toList().stream()
                    .anyMatch(
                            piece -> simplify(piece, () -> tried.add(trial.texts(replaced)) && differs.getAsBoolean()));
        }
    }

    private boolean simplify(Sql piece, BooleanSupplier differs) {
        int length = trial.sql().text(replaced).length();
        for (Sql substitute : piece.substitutes()) {
            replaced.put(piece, substitute);
            if (hasTime() && trial.sql().text(replaced).length() < length && differs.getAsBoolean()) {
                return true;
            }
            replaced.remove(piece);
        }
        return false;
    }

    private void shrinkHistory() {
        for (String table : List.of("p", "q", "r", "u")) {
            tryHistory(history.stream()
                    .filter(sql -> !sql.matches("(?s)[A-Z ]+ " + table + "\\b.*"))
                    .toList());
        }
        for (int span = history.size() / 2; span > 0; span /= 2) {
            for (int end = history.size(); end > 0; end -= span) {
                tryHistory(Scope.concat(
                        history.subList(0, Math.max(0, end - span)), history.subList(end, history.size())));
            }
        }
    }

    private void tryHistory(List<String> shorter) {
        if (hasTime() && differsAfter(shorter)) {
            history = shorter;
        }
    }

    private boolean hasTime() {
        return Instant.now().isBefore(deadline);
    }

    private boolean differsAfter(List<String> statements) {
        try (Databases databases = replay(statements)) {
            return differsIn(databases);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Databases replay(List<String> statements) throws SQLException {
        Databases databases = new Databases(postgres, List.of(difference.subject()));
        statements.forEach(sql -> databases.compare(List.of(sql), Rigor.LOOSE, true));
        databases.tune(round.tuning());
        return databases;
    }

    private boolean differsIn(Databases databases) {
        Optional<Difference> found = databases
                .compare(trial.texts(replaced), trial.rigor(), trial.writes())
                .filter(other -> other.actual()
                                .state()
                                .equals(difference.actual().state())
                        && other.expected().state().equals(difference.expected().state()));
        difference = found.orElse(difference);
        return found.isPresent();
    }
}

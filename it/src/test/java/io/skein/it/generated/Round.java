package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Tables and the statements to compare on them, all made from one seed.
 *
 * @param setup what every database runs first
 * @param tuning what only PostgreSQL runs then, to be quick
 * @param subjects the settings under which Skein runs
 */
record Round(List<String> setup, List<String> tuning, List<Subject> subjects, List<Trial> trials) {
    /** What the tables are like. */
    enum Kind {
        SMALL,
        LARGE,
        WAREHOUSE;

        static Kind of(long seed) {
            return seed % 10 == 0 ? LARGE : seed % 10 == 5 ? WAREHOUSE : SMALL;
        }
    }

    static Round generate(long seed, Session postgres) {
        Dice dice = new Dice(seed);
        Definitions definitions = new Definitions(dice, postgres);
        Kind kind = Kind.of(seed);
        List<Subject> subjects = Subject.choose(dice, kind == Kind.SMALL);
        if (kind == Kind.WAREHOUSE) {
            Warehouse warehouse = new Warehouse(dice, definitions, postgres);
            Writes writes = new Writes(
                    dice, definitions, warehouse.tables(), scope -> new Restrictions(dice).on(scope.terms()));
            List<Trial> trials = trials(dice, 80, 6, new Reports(dice, warehouse)::next, writes);
            return new Round(warehouse.statements(), warehouse.indexesForPostgres(), subjects, trials);
        }
        Schema schema = Schema.generate(dice, definitions, kind == Kind.LARGE);
        Queries queries = new Queries(dice, schema);
        Writes writes =
                new Writes(dice, definitions, schema.large().map(List::of).orElse(schema.tables()), queries::condition);
        return new Round(
                schema.statements(),
                List.of(),
                subjects,
                trials(dice, kind == Kind.LARGE ? 15 : 60, 15, queries::next, writes));
    }

    private static List<Trial> trials(
            Dice dice, int count, int usualWritePercent, Supplier<Trial> queries, Writes writes) {
        int writePercent = usualWritePercent * dice.pick(List.of(0, 1, 1, 3));
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < count) {
            if (dice.percent(writePercent)) {
                trials.addAll(writes.next());
            } else {
                Trial query = queries.get();
                trials.add(dice.percent(25) ? query.repeated(dice) : query);
            }
        }
        return trials;
    }
}

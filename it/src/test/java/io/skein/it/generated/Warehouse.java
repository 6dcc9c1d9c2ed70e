package io.skein.it.generated;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Tables from a few rows to several row groups, which refer to each other by keys. They are loaded in bulk, so each column
 * is encoded as its formula's values allow.
 */
final class Warehouse {
    private static final Templates COLUMNS = new Templates("columns.txt");
    private static final Templates KEYS = new Templates("keys.txt");

    private final Dice dice;
    private final Definitions definitions;
    private final Session postgres;
    private final List<Table> tables = new ArrayList<>();
    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<String, Formula> keys = new HashMap<>();
    private final List<Reference> references = new ArrayList<>();
    private final List<String> statements = new ArrayList<>();

    /** A column of the child that holds values of the parent's {@code code}, most of the time. */
    record Reference(Table child, String column, Table parent) {}

    /** How a column's value follows from its row's number, and in which rows it is not NULL. */
    private record Formula(Type type, String declared, String value, Optional<String> present) {
        Formula(Type type, String declared, String value) {
            this(type, declared, value, Optional.empty());
        }

        static Formula pick(Dice dice, Templates templates, Type type) {
            String[] parts = templates.pick(dice, type).split(" \\| ");
            return new Formula(type, parts[0], parts[1]);
        }

        Formula of(String number) {
            return new Formula(type, declared, value.replace("#", number));
        }

        String sql() {
            return present.map(condition -> "CASE WHEN " + condition + " THEN " + value + " END")
                    .orElse(value);
        }
    }

    Warehouse(Dice dice, Definitions definitions, Session postgres) {
        this.dice = dice;
        this.definitions = definitions;
        this.postgres = postgres;
        add("u", dice.between(3, 30));
        add("r", dice.pick(List.of(60, 250, 1000)));
        add("q", dice.pick(List.of(1500, 5000, 12_000)));
        add("p", dice.pick(List.of(9000, 20_000, 20_000, 70_000)));
    }

    List<Table> tables() {
        return tables;
    }

    List<Reference> references() {
        return references;
    }

    List<String> statements() {
        return statements;
    }

    int rows(Table table) {
        return rows.get(table.name());
    }

    /** Without them PostgreSQL would scan a table for each row of a correlated subquery. */
    List<String> indexesForPostgres() {
        return Scope.concat(
                references.stream()
                        .map(to -> "CREATE INDEX ON " + to.child().name() + " (" + to.column() + ")")
                        .toList(),
                tables.stream()
                        .map(table -> "CREATE INDEX ON " + table.name() + " (code)")
                        .toList());
    }

    private void add(String name, int count) {
        rows.put(name, count);
        keys.put(
                name,
                Formula.pick(
                        dice,
                        KEYS,
                        Type.of(dice.pick("i", "i", "i", "l", "l", "n", "t", "d")
                                .charAt(0))));
        Map<String, Formula> formulas = formulas(name, count);
        List<Column> columns = new ArrayList<>();
        formulas.forEach((column, formula) -> columns.add(new Column(
                column,
                formula.type(),
                formula.declared(),
                formula.present().isPresent() || dice.percent(50),
                samples(formula, count))));
        Table table = new Table(name, columns, true);
        tables.forEach(parent -> references.add(new Reference(table, "to_" + parent.name(), parent)));
        tables.add(table);
        statements.add(definitions.create(table, 20));
        String insert = formulas.values().stream()
                .map(Formula::sql)
                .collect(Collectors.joining(", ", "INSERT INTO " + name + " SELECT ", " FROM generate_series("));
        int bulk = dice.percent(70) ? count : count - dice.between(0, Math.min(count, 400));
        statements.add(insert + "1::bigint, " + bulk + ") n");
        statements.addAll(dice.several(0, 2, () -> definitions.index(table)));
        statements.add(insert + (bulk + 1) + "::bigint, " + count + ") n");
        if (dice.percent(50)) {
            statements.add("CREATE " + dice.pick("", "UNIQUE ") + "INDEX ON " + name + " (code)");
        }
    }

    private Map<String, Formula> formulas(String name, int count) {
        Map<String, Formula> formulas = new LinkedHashMap<>();
        formulas.put("id", new Formula(Type.INTEGER, "int", "n"));
        formulas.put("k", withNulls(new Formula(Type.INTEGER, "int", "# % 4").of(scramble()), count));
        formulas.put("code", withNulls(keys.get(name).of(dice.percent(80) ? "n" : "(n - n % 3 / 2)"), count));
        for (Table parent : tables) {
            formulas.put(
                    "to_" + parent.name(), withNulls(keys.get(parent.name()).of(target(count, rows(parent))), count));
        }
        for (Type type : Scope.concat(List.of(Type.NUMERIC, Type.TEXT), dice.several(2, 5, () -> Type.any(dice)))) {
            Type stored = type == Type.ARRAY ? Type.NUMERIC : type;
            formulas.put(
                    "" + stored.letter() + formulas.size(),
                    withNulls(Formula.pick(dice, COLUMNS, stored).of(scramble()), count));
        }
        return formulas;
    }

    /** The number of a parent's row: at random and perhaps of none, in the order of the children, or skewed. */
    private String target(int children, int parents) {
        return dice.pick(
                "(1 + " + scramble() + " % " + parents + ")",
                "(" + scramble() + " % " + (parents + parents / 8 + 2) + ")",
                "(1 + n * " + parents + " / " + children + ")",
                "(" + parents + " / (1 + " + scramble() + " % " + parents + "))");
    }

    private String scramble() {
        return "((n * n * " + dice.between(1, 999) + " + n * " + dice.between(100_000, 900_000) + ") % 999983)";
    }

    private Formula withNulls(Formula formula, int count) {
        if (dice.percent(55)) {
            return formula;
        }
        String present = dice.pick(
                scramble() + " % 10 > 0",
                scramble() + " % 10 > 0",
                scramble() + " % 10 = 0",
                "n <> " + dice.between(1, count),
                "n > " + count * 15 / 16,
                "n < " + count / 2);
        return new Formula(formula.type(), formula.declared(), formula.value(), Optional.of(present));
    }

    private List<String> samples(Formula formula, int count) {
        List<Integer> numbers = Scope.concat(List.of(1, count), dice.several(12, 12, () -> dice.between(1, count)));
        return postgres.values("SELECT v::text FROM (SELECT (" + formula.value() + ")::" + formula.declared()
                + " FROM unnest(ARRAY" + numbers + "::bigint[]) n) s(v)");
    }
}

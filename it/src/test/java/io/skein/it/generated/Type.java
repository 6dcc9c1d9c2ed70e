package io.skein.it.generated;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A type of generated values, and the letter that stands for it in a {@link Templates template}. The values are few, so
 * that they repeat and match. Floats are multiples of a quarter, so that their sums do not depend on their order.
 */
enum Type {
    INTEGER('i', "int", "int;smallint;int", "0;1;1;2;2;3;4;5;7;10;-1;-3", "100;-128;32767"),
    BIGINT('l', "bigint", "bigint", "0;1;2;3;5;-2;1000", "2147483648;-2147483649;9007199254740993;4611686018427387904"),
    NUMERIC(
            'n',
            "numeric",
            "numeric(12,2);numeric;numeric(30,4)",
            "0;1;1.0;1.50;2;2.5;-2.5;0.05;3.333;10;100.25",
            "0.000001;9999999999.99;-1234567890.123456789012"),
    FLOAT('f', "float8", "float8;float8;real", "0;1;2;0.5;1.25;-1.5;3;10;-4", "NaN;Infinity;-Infinity;-0;1024"),
    TEXT(
            't',
            "text",
            "text;varchar(30)",
            "a;a;b;ab;abc;B;;foo;a b;1",
            "a ; a;100%;a_c;é;longer than eight;longer than eighty"),
    CHARACTER('c', "char(3)", "char(3)", "a;b;ab;abc;B", "; a;é"),
    BOOLEAN('b', "boolean", "boolean", "true;false", "true"),
    DATE(
            'd',
            "date",
            "date",
            "2024-01-01;2024-01-02;2024-01-31;2024-02-29;2024-03-01;2023-12-31",
            "1999-12-31;2000-01-01;1969-07-20"),
    TIMESTAMP(
            's',
            "timestamp",
            "timestamp",
            "2024-01-01 00:00:00;2024-01-01 12:30:00;2024-01-02 00:00:00;2024-02-29 23:59:59",
            "1999-12-31 23:59:59.999999;2024-03-31 01:02:03.5"),
    INTERVAL(
            'v',
            "interval",
            "interval",
            "0;1 day;2 days;1 hour;90 minutes;-1 day",
            "24 hours;1 day -1 hour;0.5 seconds"),
    ARRAY('a', "int[]", "int[]", "{};{1};{1,2};{2,1};{3,4,5}", "{1,NULL};{NULL};{0,0,0}");

    /** With the commonest several times. */
    private static final List<Type> WEIGHTED =
            "iiiiiiillnnnftttcbbddsva".chars().mapToObj(Type::of).toList();

    private final char letter;
    private final String sqlName;
    private final String columnTypes;
    private final String usualValues;
    private final String edgeValues;

    Type(char letter, String sqlName, String columnTypes, String usualValues, String edgeValues) {
        this.letter = letter;
        this.sqlName = sqlName;
        this.columnTypes = columnTypes;
        this.usualValues = usualValues;
        this.edgeValues = edgeValues;
    }

    static Type of(int letter) {
        return Stream.of(values())
                .filter(type -> type.letter == letter)
                .findFirst()
                .orElseThrow();
    }

    static Type any(Dice dice) {
        return dice.pick(WEIGHTED);
    }

    char letter() {
        return letter;
    }

    String columnType(Dice dice) {
        return dice.pick(columnTypes.split(";"));
    }

    /** Each value, the usual ones several times. */
    List<String> samples() {
        List<String> usual = List.of(usualValues.split(";", -1));
        return Scope.concat(
                Collections.nCopies(4, usual).stream().flatMap(List::stream).toList(),
                List.of(edgeValues.split(";", -1)));
    }

    Sql literal(Dice dice) {
        return literal(dice, samples());
    }

    Sql literal(Dice dice, List<String> values) {
        return Sql.literal(dice, values.stream().map(this::literal).toList());
    }

    private String literal(String value) {
        if (this == INTEGER || this == BOOLEAN || (this == NUMERIC && value.contains("."))) {
            return value.startsWith("-") ? "(" + value + ")" : value;
        }
        return "'" + value + "'::" + sqlName;
    }

    String untypedLiteral(String value) {
        return isNumber() && value.matches("-?[\\d.]+") ? value : "'" + value + "'";
    }

    boolean isNumber() {
        return this == INTEGER || this == BIGINT || this == NUMERIC || this == FLOAT;
    }

    String nullLiteral() {
        return "NULL::" + sqlName;
    }

    /** A value that a failing query may have in place of any other. */
    String plainLiteral() {
        return "'" + usualValues.split(";")[this == BOOLEAN ? 0 : 1] + "'::" + sqlName;
    }
}

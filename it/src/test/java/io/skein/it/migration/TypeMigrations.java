package io.skein.it.migration;

import static java.util.Map.entry;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.Map;

/** Migrations of enums, domains and composite types. */
record TypeMigrations(Publisher publisher, Dice dice, Values values) {
    Map<String, Action> kinds() {
        return Map.ofEntries(
                entry("create type", () -> create(dice.pick("e", "d", "c"))),
                entry("drop type", () -> publisher.run("DROP TYPE %s CASCADE", type("edc"))),
                entry("rename type", () -> alter(type("edc"), "RENAME TO " + publisher.newTypeName())),
                entry("move type", () -> alter(type("edc"), "SET SCHEMA " + publisher.schema())),
                entry("add label", () -> addLabel(type("e"))),
                entry("rename label", () -> renameLabel(type("e"))),
                entry("swap labels", () -> swapLabels(type("e"))),
                entry("replace enum", () -> replaceEnum(type("e"))),
                entry("alter domain", () -> alterDomain(type("d"))),
                entry("alter composite", () -> alterComposite(type("c"))));
    }

    void create(String kind) throws SQLException {
        String name = publisher.schema() + "." + publisher.newTypeName();
        switch (kind) {
            case "e" -> publisher.run("CREATE TYPE %s AS ENUM ('low', 'so so', 'high')", name);
            case "d" -> publisher.run("CREATE DOMAIN %s AS %s", name, values.type());
            default -> publisher.run("CREATE TYPE %s AS (c1 %s, c2 %s)", name, values.type(), values.type());
        }
    }

    private void addLabel(String type) throws SQLException {
        String place = dice.percent(30) ? "" : dice.pick(" BEFORE ", " AFTER ") + values.label(type);
        alter(type, "ADD VALUE " + newLabel() + place);
    }

    private void renameLabel(String type) throws SQLException {
        String label = values.label(type);
        renameLabel(type, label, newLabel());
        if (dice.percent(30)) {
            alter(type, "ADD VALUE " + label);
        }
    }

    private void swapLabels(String type) throws SQLException {
        String one = values.label(type);
        String spare = newLabel();
        renameLabel(type, one, spare);
        String other = values.label(type);
        renameLabel(type, other, one);
        if (!other.equals(spare)) {
            renameLabel(type, spare, other);
        }
    }

    /** The usual way to reorder labels: a new enum takes the name and the columns of the old one. */
    private void replaceEnum(String type) throws SQLException {
        String labels = publisher.query("""
                SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder DESC)
                FROM pg_enum WHERE enumtypid = '%s'::regtype
                """, type).value();
        Answer users = publisher.query("""
                SELECT format('%%s ALTER %%I DROP DEFAULT, ALTER %%2$I TYPE %s USING %%2$I::text::%1$s', c.oid::regclass, attname)
                FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
                WHERE atttypid = '%1$s'::regtype AND relkind IN ('r', 'p') AND attinhcount = 0 ORDER BY 1
                """, type);
        String old = publisher.newTypeName();
        alter(type, "RENAME TO " + old);
        publisher.run("CREATE TYPE %s AS ENUM (%s)", type, labels);
        for (String change : users.firstColumn()) {
            publisher.run("ALTER TABLE %s", change);
        }
        publisher.run("DROP TYPE %s%s CASCADE", type.substring(0, type.indexOf('.') + 1), old);
    }

    private void alterDomain(String type) throws SQLException {
        String change = dice.pick("SET DEFAULT " + values.constant(type), "DROP DEFAULT", "ADD CHECK (true) NOT VALID");
        publisher.run("ALTER DOMAIN %s %s", type, change);
    }

    private void alterComposite(String type) throws SQLException {
        String field = publisher.column(type).name();
        String unused = publisher.newColumnName(type);
        String add = "ADD ATTRIBUTE " + unused + " " + values.type();
        String drop = "DROP ATTRIBUTE " + field;
        String rename = "RENAME ATTRIBUTE " + field + " TO " + unused;
        alter(
                type,
                dice.pick(
                        add, rename, drop + ", " + add, publisher.columns(type).size() > 1 ? drop : add));
    }

    private String type(String kinds) throws SQLException {
        return publisher.pick(publisher.types(kinds));
    }

    private String newLabel() {
        return "'" + dice.name(dice.pick("l", "L, \"", "it''s ")) + "'";
    }

    private void renameLabel(String type, String from, String to) throws SQLException {
        alter(type, "RENAME VALUE " + from + " TO " + to);
    }

    private void alter(String type, String change) throws SQLException {
        publisher.run("ALTER TYPE %s %s", type, change);
    }
}

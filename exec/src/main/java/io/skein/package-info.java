/**
 * Skein's Java API, for what JDBC does badly or not at all: bulk loads, results by column, records, functions from
 * lambdas, and SQL over the application's own data. It starts at {@link io.skein.Database}.
 *
 * <pre>{@code
 * record Sale(String item, int quantity) {}
 *
 * try (Database database = Database.inMemory(); Session session = database.session()) {
 *     database.registerTable("sales", TableSource.ofRecords(Sale.class, sales));
 *     List<Sale> large = session.list(Sale.class, "SELECT * FROM sales WHERE quantity > ?", 100);
 * }
 * }</pre>
 *
 * <h2>Classes and types</h2>
 *
 * <table>
 * <caption>The first class of each row is the one that a type has by default</caption>
 * <tr><th>SQL<th>Java
 * <tr><td>boolean<td>{@code Boolean}
 * <tr><td>smallint<td>{@code Short}, {@code Byte}
 * <tr><td>integer<td>{@code Integer}
 * <tr><td>bigint<td>{@code Long}
 * <tr><td>real<td>{@code Float}
 * <tr><td>double precision<td>{@code Double}
 * <tr><td>numeric<td>{@code BigDecimal}, {@code BigInteger}
 * <tr><td>text<td>{@code String}, {@code CharSequence}, {@code Character}, an enum
 * <tr><td>json, jsonb<td>{@code String}
 * <tr><td>bytea<td>{@code byte[]}
 * <tr><td>uuid<td>{@code UUID}
 * <tr><td>date, time, timestamp<td>{@code LocalDate}, {@code LocalTime}, {@code LocalDateTime}
 * <tr><td>timestamptz<td>{@code Instant}, {@code OffsetDateTime}, {@code ZonedDateTime}
 * <tr><td>interval<td>{@code Duration}
 * <tr><td>an array<td>an array of the element's class; a {@code Collection} can be written to one
 * </table>
 *
 * <p>A primitive serves as its box, but holds no NULL. An integer or a numeric can be read as any integer class that
 * holds its value, as {@code BigDecimal} and as {@code Double}; every type can be read as {@code String}. Any other
 * pairing fails, and the message names the class that was expected.
 *
 * <h2>Errors</h2>
 *
 * <p>Whatever fails in the database is an {@link java.sql.SQLException} with the SQLSTATE and the subclass that JDBC
 * would give. When the application's code fails a statement, the state is {@code 38000} and its exception is the cause.
 * A class or an index that can never be right is an unchecked exception.
 */
@NullMarked
package io.skein;

import org.jspecify.annotations.NullMarked;

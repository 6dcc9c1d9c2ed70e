/**
 * Turns SQL text into the syntax tree, by recursive descent over PostgreSQL's grammar.
 *
 * <p>{@link io.skein.planner.sql.parse.Lexer} reads the whole text first and its parentheses are paired, so a rule can look
 * past a parenthesized stretch and nothing ever backtracks. Each {@code …Grammar} class holds the rules of one part of the
 * language as functions of the {@link io.skein.planner.sql.parse.Tokens} cursor. Text that PostgreSQL refuses fails with
 * 42601 and its position; text that it accepts and Skein lacks fails with 0A000 and the feature's name.
 *
 * <p>A {@link io.skein.planner.sql.parse.Template} is a text without its literals, by which statements share a plan.
 */
@NullMarked
package io.skein.planner.sql.parse;

import org.jspecify.annotations.NullMarked;

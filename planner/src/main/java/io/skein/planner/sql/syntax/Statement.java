package io.skein.planner.sql.syntax;

/** One SQL statement. */
public sealed interface Statement permits Plannable, Definition, Command, SubscriptionCommand, TransactionControl {}

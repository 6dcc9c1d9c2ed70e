package io.skein.planner.syntax;

/** One SQL statement. */
public sealed interface Statement permits Plannable, Definition, Command, SubscriptionCommand, TransactionControl {}

package io.skein.core.transaction;

/** Which commits of others a transaction sees. */
public enum Isolation {
    /** Each statement sees those before it. */
    READ_COMMITTED,
    /** All statements see those before the first, and changing a row that was changed since fails with {@code 40001}. */
    REPEATABLE_READ,
    /** The same, and a commit of writes fails likewise if another has changed a table that the transaction has read. */
    SERIALIZABLE
}

package io.skein.it.api;

/** A value interface, which Chronicle implements over the map's own memory. */
public interface Balance {
    long getDebit();

    void setDebit(long debit);

    long getCreditTotal();

    void setCreditTotal(long credit);
}

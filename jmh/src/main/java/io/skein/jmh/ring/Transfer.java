package io.skein.jmh.ring;

/** One way to move rows of two longs from one thread to another. Both ends spin where a query's would yield. */
interface Transfer {
    /** Row {@code i} holds {@code i} and 1. */
    void produce(int rows);

    /** The sum of all values. */
    long consume(int rows);
}

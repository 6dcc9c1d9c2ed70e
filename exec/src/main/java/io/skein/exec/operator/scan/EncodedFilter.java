package io.skein.exec.operator.scan;

/**
 * A test of sealed rows that raises no error, and so may be applied in any order. It learns how many rows it lets
 * through, so that the test which leaves the least work comes first.
 */
abstract class EncodedFilter {
    /** What it costs to test every row of a range: a word of them at a time, one by one, or after decoding them. */
    static final double IN_LANES = 0.4;

    static final double PACKED = 1;
    static final double DECODED = 3;

    /** What a row that passes costs the tests after it. */
    private static final double SURVIVOR = 2.5;

    private static final int TRUSTED_ROWS = 256;
    private static final int REMEMBERED_ROWS = 1 << 16;

    private int tested;
    private int passed;

    /** Shortens the survivors, of which there are some. */
    abstract void test(Survivors rows);

    abstract double costPerRow();

    /** The share of rows that pass, before any has been seen. */
    abstract double guessedShare();

    void apply(Survivors rows) {
        tested += rows.count();
        test(rows);
        passed += rows.count();
        if (tested > REMEMBERED_ROWS) {
            tested /= 2;
            passed /= 2;
        }
    }

    final double share() {
        return tested < TRUSTED_ROWS ? guessedShare() : (double) passed / tested;
    }

    final double costOfComingFirst() {
        return costPerRow() + SURVIVOR * share();
    }
}

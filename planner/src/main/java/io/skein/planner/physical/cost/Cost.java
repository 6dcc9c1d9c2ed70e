package io.skein.planner.physical.cost;

/**
 * The time that a node takes, with the nodes below it.
 *
 * @param disabled how many of them an {@code enable_*} setting forbids; fewer always wins
 * @param startup until the first row
 * @param total until the last
 */
public record Cost(int disabled, double startup, double total) {
    public static final Cost ZERO = new Cost(0, 0, 0);

    /** With work that is spread over the rows yielded. */
    public Cost streaming(double work) {
        return new Cost(disabled, startup, total + work);
    }

    /** With work that needs all rows so far, and comes before any row is yielded. */
    public Cost blocking(double work) {
        return new Cost(disabled, total + work, total + work);
    }

    /** With something that runs to its end first. */
    public Cost after(Cost first) {
        return new Cost(disabled + first.disabled, startup + first.total, total + first.total);
    }

    /** With something that starts when this has ended. */
    public Cost followedBy(Cost next) {
        return new Cost(disabled + next.disabled, startup, total + next.total);
    }

    /** With something that runs alongside, this many times. */
    public Cost alongside(Cost other, double times) {
        return new Cost(disabled + other.disabled, startup + other.startup, total + other.total * times);
    }

    public Cost disabledUnless(boolean enabled) {
        return enabled ? this : new Cost(disabled + 1, startup, total);
    }

    /** When the reader stops after a fraction of the rows. */
    public Cost cutTo(double fraction) {
        return new Cost(disabled, startup, startup + (total - startup) * fraction);
    }

    public boolean isLessThan(Cost other) {
        return disabled == other.disabled ? total < other.total : disabled < other.disabled;
    }
}

package io.skein.jmh.stress;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JZ_Result;

/** A consumer that races with a frame either reads all of it, or is woken. */
@JCStressTest
@Outcome(
        id = {"42, true", "42, false"},
        expect = Expect.ACCEPTABLE,
        desc = "Read the frame.")
@Outcome(id = "-1, true", expect = Expect.ACCEPTABLE, desc = "Waited, and was woken.")
@Outcome(expect = Expect.FORBIDDEN, desc = "Lost its wake-up, or read a frame before it was written.")
@State
public class ConsumerWakeUp {
    private final SmallRing ring = new SmallRing();

    @Actor
    public void producer() {
        ring.write(42);
    }

    @Actor
    public void consumer(JZ_Result result) {
        result.r1 = ring.read();
    }

    @Arbiter
    public void afterwards(JZ_Result result) {
        result.r2 = ring.consumerWoken;
    }
}

package io.skein.jmh.stress;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJZ_Result;

/** The end of a ring is never seen before its last frame, and a consumer that misses it is woken. */
@JCStressTest
@Outcome(
        id = {"42, -2, true", "42, -2, false"},
        expect = Expect.ACCEPTABLE,
        desc = "Read the frame and the end.")
@Outcome(
        id = {"-1, -1, true", "-1, 42, true", "42, -1, true"},
        expect = Expect.ACCEPTABLE,
        desc = "Waited, and was woken.")
@Outcome(expect = Expect.FORBIDDEN, desc = "Ended early, or lost its wake-up.")
@State
public class EndOfFrames {
    private final SmallRing ring = new SmallRing();

    @Actor
    public void producer() {
        ring.write(42);
        ring.ring.producer().detach();
    }

    @Actor
    public void consumer(JJZ_Result result) {
        result.r1 = ring.read();
        result.r2 = ring.read();
    }

    @Arbiter
    public void afterwards(JJZ_Result result) {
        result.r3 = ring.consumerWoken;
    }
}

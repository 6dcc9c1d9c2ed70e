package io.skein.jmh.stress;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.JJZ_Result;

/** A producer at a full ring either gets room or is woken, and overwrites no frame that is still being read. */
@JCStressTest
@Outcome(
        id = {"1, 1, true", "1, 1, false"},
        expect = Expect.ACCEPTABLE,
        desc = "Got room.")
@Outcome(id = "0, 1, true", expect = Expect.ACCEPTABLE, desc = "Waited, and was woken.")
@Outcome(expect = Expect.FORBIDDEN, desc = "Lost its wake-up, or overwrote the first frame too soon.")
@State
public class ProducerWakeUp {
    private final SmallRing ring = new SmallRing();

    public ProducerWakeUp() {
        for (int frame = 1; frame <= SmallRing.FRAMES; frame++) {
            ring.write(frame);
        }
    }

    @Actor
    public void producer(JJZ_Result result) {
        result.r1 = ring.write(42) ? 1 : 0;
    }

    @Actor
    public void consumer(JJZ_Result result) {
        result.r2 = ring.read();
        ring.read();
    }

    @Arbiter
    public void afterwards(JJZ_Result result) {
        result.r3 = ring.producerWoken;
    }
}

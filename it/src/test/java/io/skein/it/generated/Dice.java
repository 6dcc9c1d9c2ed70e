package io.skein.it.generated;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The source of every choice, so that a seed reproduces them all. */
public final class Dice {
    private final SplittableRandom random;
    private int names;

    public Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    /** From the first to the last, inclusive. */
    public int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public String pick(String... choices) {
        return pick(List.of(choices));
    }

    public <T> List<T> several(int least, int most, Supplier<T> choice) {
        return Stream.generate(choice).limit(between(least, most)).toList();
    }

    /** One that has not been given out before. */
    public String name(String prefix) {
        return prefix + ++names;
    }
}

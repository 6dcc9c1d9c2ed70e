package io.skein.core.function.general;

/** Bob Jenkins's lookup3, seeded and padded as PostgreSQL does it. */
final class JenkinsHash {
    private static final int SEED = 0x9e3779b9 + 3_923_095;
    private static final int BLOCK_BYTES = 12;
    private static final int[] MIX_ROTATIONS = {4, 6, 8, 16, 19, 4};

    private JenkinsHash() {}

    static int of(int value) {
        int start = SEED + Integer.BYTES;
        return finish(start + value, start, start);
    }

    static int of(byte[] data, int start, int length) {
        int[] state = {SEED + length, SEED + length, SEED + length};
        int whole = length - length % BLOCK_BYTES;
        for (int i = 0; i < length; i++) {
            int place = i % BLOCK_BYTES;
            // The last block leaves the lowest byte of its third word alone.
            int shifted = i >= whole && place >= 8 ? place + 1 : place;
            state[shifted / 4] += (data[start + i] & 0xFF) << (Byte.SIZE * (shifted % 4));
            if (place == BLOCK_BYTES - 1) {
                mix(state);
            }
        }
        return finish(state[0], state[1], state[2]);
    }

    private static void mix(int[] state) {
        for (int round = 0; round < MIX_ROTATIONS.length; round++) {
            int before = (round + 2) % 3;
            state[round % 3] =
                    (state[round % 3] - state[before]) ^ Integer.rotateLeft(state[before], MIX_ROTATIONS[round]);
            state[before] += state[(round + 1) % 3];
        }
    }

    private static int finish(int first, int second, int third) {
        int c = fold(third, second, 14);
        int a = fold(first, c, 11);
        int b = fold(second, a, 25);
        c = fold(c, b, 16);
        a = fold(a, c, 4);
        b = fold(b, a, 14);
        return fold(c, b, 24);
    }

    private static int fold(int into, int from, int rotation) {
        return (into ^ from) - Integer.rotateLeft(from, rotation);
    }
}

package io.skein.core.host;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.function.IntConsumer;

/**
 * Finds out whether the calling thread's stack has room left. An overflow in the middle of a commit or of an unlock would
 * leave it half done, so a call that has too little room must overflow before it changes anything.
 *
 * <p>Java has no way to ask, and recursing that far would cost more than a small statement. But on entering a method the
 * JVM checks that the method's interpreted frame would fit, even in compiled code, which may have to fall back to the
 * interpreter. So a probe is a method with thousands of unused local variables, and costs one store for each page.
 */
public final class StackRoom {
    /** Several times what running, committing or undoing a statement takes, and within the smallest stack that a JVM allows. */
    private static final IntConsumer STATEMENT = probe(32 << 10);

    /** Loading and initializing classes takes far more, and an overflow there leaves a class unusable for good. */
    private static final IntConsumer CLASS_LOADING = probe(96 << 10);

    /** The JIT inlines no method this long. Inlined, a probe would make its caller overflow, outside any {@code try}. */
    private static final int CODE_BYTES = 400;

    private StackRoom() {}

    /** Throws {@link StackOverflowError} unless there is room for a statement. */
    public static void require() {
        STATEMENT.accept(1);
    }

    /** Whether there is room for work that may be the first to use many classes, as planning may. */
    static boolean isAmple() {
        try {
            CLASS_LOADING.accept(1);
            return true;
        } catch (StackOverflowError scarce) {
            return false;
        }
    }

    private static IntConsumer probe(int bytes) {
        try {
            return (IntConsumer) MethodHandles.lookup()
                    .defineHiddenClass(classFile(bytes / Long.BYTES), true)
                    .lookupClass()
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | IOException impossible) {
            throw new LinkageError("the stack probe is malformed", impossible);
        }
    }

    /** An {@link IntConsumer} that divides by its argument, since only code that may fail needs an interpreted frame. */
    private static byte[] classFile(int locals) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        writeShorts(out, 0xCAFE, 0xBABE, 0, 61, 14); // Java 17, with 13 constants.
        String[] texts = {
            StackRoom.class.getName().replace('.', '/') + "Probe",
            "java/lang/Object",
            "java/util/function/IntConsumer",
            "<init>",
            "()V",
            "accept",
            "(I)V",
            "Code"
        };
        for (String text : texts) { // Constants 1 to 8.
            out.writeByte(1);
            out.writeUTF(text);
        }
        for (int name = 1; name <= 3; name++) { // Constants 9 to 11 are the three classes.
            out.writeByte(7);
            writeShorts(out, name);
        }
        out.writeByte(12); // Constants 12 and 13 name Object's constructor.
        writeShorts(out, 4, 5);
        out.writeByte(10);
        writeShorts(out, 10, 12);
        writeShorts(out, 0x31, 9, 10, 1, 11, 0, 2); // Public and final, with one interface, no field and two methods.
        writeMethod(out, 4, 1, 0x2A, 0xB7, 0, 13); // aload_0, invokespecial
        writeMethod(out, 6, locals, 0x04, 0x1B, 0x6C, 0x57); // iconst_1, iload_1, idiv, pop
        writeShorts(out, 0); // No attributes.
        return bytes.toByteArray();
    }

    /** A public method whose descriptor is the constant after its name. Its code is padded with {@code nop}, and returns. */
    private static void writeMethod(DataOutputStream out, int name, int locals, int... code) throws IOException {
        writeShorts(out, 1, name, name + 1, 1, 8, 0, 12 + CODE_BYTES, 2, locals, 0, CODE_BYTES);
        for (int at = 0; at < CODE_BYTES - 1; at++) {
            out.writeByte(at < code.length ? code[at] : 0);
        }
        out.writeByte(0xB1);
        writeShorts(out, 0, 0); // No handlers and no attributes.
    }

    private static void writeShorts(DataOutputStream out, int... values) throws IOException {
        for (int value : values) {
            out.writeShort(value);
        }
    }
}

package io.skein.exec.operator;

/** Work that waits until all parts of a statement have written their rows, as its foreign keys do. */
public interface Epilogue {
    /** Runs on the calling thread, if the statement gets to its end. */
    void finish();

    /** Frees what it holds, however the statement ends. */
    void close();
}

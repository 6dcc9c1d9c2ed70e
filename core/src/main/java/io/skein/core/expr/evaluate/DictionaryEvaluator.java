package io.skein.core.expr.evaluate;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers an expression of one string column from its answers for the column's dictionary, once that pays. */
final class DictionaryEvaluator implements Evaluator {
    private static final int NEVER = Integer.MAX_VALUE;

    /** Of strings, for each row that the expression can afford. */
    private static final int BYTES_PER_ROW = 32;

    private final int column;
    private final SqlType type;
    private final Evaluator expression;
    private final ParameterWatch parameters;
    private final long mostEntries;
    private final Selection selection = new Selection();
    private final Vector result;
    private @Nullable Dictionary source;
    private int rowsToWait;

    /** For each entry, and then for NULL. */
    private @Nullable Vector answers;

    /** The same, if they are strings and none is NULL but the last, so that the result has codes too. */
    private @Nullable Dictionary answerEntries;

    /** The expression must depend on nothing but the column and the parameters. */
    DictionaryEvaluator(int column, SqlType type, Evaluator expression, ParameterWatch parameters, long mostEntries) {
        this.mostEntries = mostEntries;
        this.parameters = parameters;
        this.column = column;
        this.type = type;
        this.expression = expression;
        this.result = Vector.of(type);
    }

    @Override
    public Vector evaluate(Batch batch) {
        BytesVector values = (BytesVector) batch.column(column);
        Dictionary dictionary = values.dictionary();
        Vector known = dictionary == null ? null : answersFor(dictionary, batch.size());
        if (dictionary == null || known == null) {
            return expression.evaluate(batch);
        }
        int count = batch.size();
        if (answerEntries != null && (!values.hasNulls() || known.isNull(dictionary.size()))) {
            result.reset(count);
            System.arraycopy(values.codes(), 0, ((BytesVector) result).writableCodes(), 0, count);
            ((BytesVector) result).decode(answerEntries, count);
            result.addNulls(values, count);
            return result;
        }
        int[] codes = values.hasNulls() ? selection.withRoom(count) : values.codes();
        for (int row = 0; values.hasNulls() && row < count; row++) {
            codes[row] = values.isNull(row) ? dictionary.size() : values.codes()[row];
        }
        result.gather(known, codes, count);
        return result;
    }

    /** Null until the dictionary has brought as many rows as it has entries, and for good if it is too large. */
    private @Nullable Vector answersFor(Dictionary dictionary, int rows) {
        if (parameters.haveChanged() || dictionary != source) {
            source = dictionary;
            answers = null;
            answerEntries = null;
            rowsToWait = dictionary.size() > mostEntries ? NEVER : dictionary.size();
        }
        if (rowsToWait != NEVER && (rowsToWait -= rows) <= 0) {
            rowsToWait = NEVER;
            try {
                answerAll(dictionary);
            } catch (SqlError deferred) {
                // No row may have the entry that failed, so the rows decide.
                answers = null;
            }
        }
        return answers;
    }

    private void answerAll(Dictionary dictionary) {
        long mostBytes = Math.min(BytesVector.BATCH_BYTES, mostEntries * BYTES_PER_ROW);
        Vector all = Vector.of(type);
        Batch entries = new Batch(new Vector[column + 1]);
        Vector slice = new BytesVector();
        entries.columns()[column] = slice;
        for (int first = 0; first < dictionary.size(); first += Batch.MAX_ROWS) {
            int count = Math.min(Batch.MAX_ROWS, dictionary.size() - first);
            slice.gather(dictionary.values(), selection.range(first, count), count);
            all.copyRange(first, expression.evaluate(entries.withSize(count)), 0, count);
            if (all instanceof BytesVector strings && strings.usedBytes() > mostBytes) {
                return;
            }
        }
        boolean complete = IntStream.range(0, dictionary.size()).noneMatch(all::isNull);
        slice.fill(null, 1);
        all.copyRange(dictionary.size(), expression.evaluate(entries.withSize(1)), 0, 1);
        answers = all;
        answerEntries =
                complete && all instanceof BytesVector strings ? new Dictionary(strings, dictionary.size()) : null;
    }
}
